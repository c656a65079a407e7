import { compile } from '../compiler/compile.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import { cluesBeyond } from '../counting/recall.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { solves, verified } from '../counting/verified.ts';
import { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import { withAssumptions } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { finishSketch } from '../rules/stages.ts';
import { withBarredBlanks } from './nearby.ts';
import { type Graded, tuneClues } from './tune-clues.ts';

const RESULTS = 3;
const ATTEMPTS = 12;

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
  /** How many puzzles it has graded. */
  readonly tried: number;
}

/** Makes unique puzzles of a grade from a setter's start. Each yield has the best so far. */
export function* setToward(board: Board, input: TowardInput): Steps<Toward, Toward> {
  const { grade, kinds, design, removable = [], assumptions = [] } = input;
  const { results: wanted = RESULTS, attempts: most = ATTEMPTS } = input;
  const random = new Random(input.seed);
  const start = board.stage === 'sketch' ? withBarredBlanks(board.puzzle, design) : board.puzzle;
  const assumed = new Board(withAssumptions({ puzzle: start, assumptions }));
  const targets = input.targets?.filter((target) => solves(target, assumed)) ?? [];
  const miss = (result: { grade: number }): number => Math.abs(result.grade - (grade ?? result.grade));
  const bests: TowardResult[] = [];
  let [attempts, tried] = [0, 0];
  const state = (): Toward => {
    const results = bests
      .filter((a, at) => bests.findIndex((b) => JSON.stringify(a) === JSON.stringify(b)) === at)
      .sort((a, b) => miss(a) - miss(b) || a.clueCount - b.clueCount)
      .slice(0, wanted);
    return { results, reached: results.length > 0 && !miss(results[0]), attempts, tried };
  };
  while (attempts < most && state().results.filter((result) => !miss(result)).length < wanted) {
    const solution = targets.length
      ? unpack(targets[attempts % targets.length], board)
      : yield* randomSolution(compile(assumed), random);
    if (!solution) break;
    attempts++;
    const final = board.stage === 'sketch' ? new Board(finishSketch(start, solution)) : board;
    const place = bests.length;
    for (const graded of tuneClues(final, { solution, kinds, removable, grade, design, random })) {
      if (graded) tried++;
      if (graded && (!bests[place] || miss(graded) <= miss(bests[place])))
        bests[place] = yield* proved(graded, board);
      yield graded && state();
    }
  }
  return state();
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
