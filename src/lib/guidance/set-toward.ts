import { compile } from '../compiler/compile.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack, type Packed } from '../counting/packed.ts';
import { cluesBeyond } from '../counting/recall.ts';
import type { Steps } from '../counting/steps.ts';
import { verified } from '../counting/verified.ts';
import { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { type Aim, type Graded, missOf } from './aim.ts';
import { isGivenAway } from './kinds.ts';
import { Starts } from './starts.ts';

const RESULTS = 3;
const ATTEMPTS = 12;
/** Once so many attempts have ended at an earlier one's puzzle, there are hardly any others. */
const MOST_REPEATS = 3;

/**
 * A final puzzle gains clues of `kinds` and may lose those that are `removable`: with no kinds that is minimising. A
 * sketch is finished, by moving between its solutions, and gains clues of `kinds` only where that is not enough.
 */
export interface TowardInput {
  /** From 1 to 5. Without it any grade will do, so long as the path needs no search. */
  readonly grade?: number;
  /** Solutions to keep, tried in turn. A sketch only starts from them. Without any, random ones. */
  readonly targets?: readonly Packed[];
  /** The solution must respect these, but the result does not have them. */
  readonly assumptions?: readonly Clue[];
  /** The kinds of clue that may be added. */
  readonly kinds: readonly string[];
  /** Those of the puzzle's own clues that may go, unless the design holds them. All others stay. */
  readonly removable?: readonly Clue[];
  readonly design?: Design;
  readonly seed: number;
  /** It ends once it has so many results of the grade. */
  readonly results?: number;
  /** It ends after so many fresh starts in any case. */
  readonly attempts?: number;
}

/** A final puzzle whose path is complete, and which a finished search has proved unique. */
export interface TowardResult {
  readonly puzzle: Puzzle;
  readonly solution: Packed;
  /** How it differs from the start. */
  readonly added: readonly Clue[];
  readonly removed: readonly Clue[];
  /** All that count in the puzzle. */
  readonly clueCount: number;
  readonly grade: number;
  readonly score: number;
}

export interface Toward {
  /** The best so far, all different: nearest the grade first, then with the fewest givens, then the fewest clues. */
  readonly results: readonly TowardResult[];
  /** The first result has the grade that was asked for. */
  readonly reached: boolean;
  /** How many fresh starts it has made. None at its end means that there is no solution to start from. */
  readonly attempts: number;
  /** How many puzzles it has tried. */
  readonly tried: number;
}

/** Makes unique puzzles of a grade from a setter's start. Each yield has the best so far. */
export function* setToward(board: Board, input: TowardInput): Steps<Toward, Toward> {
  const { grade, kinds, design, removable = [], results: wanted = RESULTS } = input;
  const aim: Aim = { grade, kinds, design, removable, random: new Random(input.seed) };
  const starts = new Starts(board, input, aim);
  const byMerit = (a: TowardResult, b: TowardResult): number =>
    missOf(a, aim) - missOf(b, aim) || givensOf(a) - givensOf(b) || a.clueCount - b.clueCount;

  // One attempt's puzzles are much alike, so only its best is kept.
  const earlier: TowardResult[] = [];
  let best: TowardResult | undefined;
  let [attempts, tried, repeats] = [0, 0, 0];
  const isNew = (result: TowardResult): boolean => earlier.every((other) => !isSame(result, other));
  const state = (): Toward => {
    const results = [...earlier, ...(best && isNew(best) ? [best] : [])].sort(byMerit).slice(0, wanted);
    return { results, reached: results.length > 0 && !missOf(results[0], aim), attempts, tried };
  };

  while (attempts < (input.attempts ?? ATTEMPTS) && repeats < MOST_REPEATS) {
    const attempt = yield* starts.next();
    if (!attempt) break;
    attempts++;
    yield state();
    for (const trial of attempt) {
      if (trial) tried++;
      if (trial?.graded && (!best || missOf(trial.graded, aim) <= missOf(best, aim))) {
        const result = yield* proved(trial.graded, board);
        if (!best || byMerit(result, best) <= 0) best = result;
      }
      yield trial && state();
    }
    if (best && isNew(best)) earlier.push(best);
    else if (best) repeats++;
    best = undefined;
    if (earlier.filter((result) => !missOf(result, aim)).length >= wanted) break;
  }
  return state();
}

const givensOf = ({ puzzle }: TowardResult): number => puzzle.clues.filter(isGivenAway).length;

function isSame(a: TowardResult, b: TowardResult): boolean {
  return a.clueCount === b.clueCount && !cluesBeyond(new Board(a.puzzle), new Board(b.puzzle)).length;
}

/** A complete path is itself a proof, but "unique" rests on the engine and the rules' own checks alone. */
function* proved({ board, solution, grade, score }: Graded, start: Board): Steps<TowardResult> {
  const compiled = compile(board);
  const { solutions } = yield* find(compiled, { prefer: literalsOf(compiled, solution), most: 2 });
  if (solutions.length !== 1)
    throw new Error('The path and the search disagree on whether a puzzle is unique.');
  return {
    puzzle: board.puzzle,
    solution: pack(verified(board, solutions[0])),
    added: cluesBeyond(board, start).map((clue) => board.name(clue)),
    removed: cluesBeyond(start, board).map((clue) => start.name(clue)),
    clueCount: board.activeClues().filter((clue) => !board.kindOf(clue).decorative).length,
    grade,
    score,
  };
}
