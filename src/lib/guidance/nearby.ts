import { compile } from '../compiler/compile.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import type { Steps } from '../counting/steps.ts';
import { asSolutionOf } from '../counting/verified.ts';
import { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { isDictated } from '../rules/narrowing.ts';
import { backToSketch, finishSketch } from '../rules/stages.ts';
import { normalFor } from '../rules/writings.ts';
import { mayGo } from './design.ts';
import { Walk } from './walk.ts';

/** Search steps for one proof. It grows with each that runs out, in case every finish of a sketch is hard. */
const PROOF_BUDGET = 6000;
const PROOF_BUDGET_GROWTH = 1.15;
/** A walk that comes to so many ambiguous solutions in a row that it has tried has run out of new ones. */
const MOST_REPEATS = 8;

export interface NearbyInput {
  /** The solution to start from. Without one, a random one. */
  readonly start?: Packed;
  /** The solution must respect these, but the finished puzzle does not have them. */
  readonly assumptions: readonly Clue[];
  readonly seed: number;
  readonly attempts: number;
  /** The finish adds nothing on its barred cells. No symmetry can be asked of clues that a solution dictates. */
  readonly design?: Design;
}

export interface Finish {
  readonly tried: number;
  /** A final puzzle that is proved unique. Absent until one is found. */
  readonly puzzle?: Puzzle;
  readonly solution?: Solution;
}

/** A puzzle as a sketch. A final one loses the markers and dots that its solution dictates. */
export function withoutDictated(board: Board): Puzzle {
  const isKept = (clue: Clue): boolean => {
    const kind = board.kindOf(clue);
    return kind.group !== 'tiling' || !isDictated(kind, board);
  };
  return backToSketch({ ...board.puzzle, clues: board.puzzle.clues.filter(isKept) });
}

/** A sketch with a blank wherever finishing could otherwise put a marker or a dot that the design bars. */
export function withBarredBlanks(sketch: Puzzle, design: Design | undefined): Puzzle {
  if (!design?.barred.length) return sketch;
  const final = new Board({ ...sketch, stage: 'final' });
  const blanks = [...final.kinds.values()]
    .flatMap((kind) => kind.implied?.(final) ?? [])
    .filter((blank) => !mayGo(blank, design, final));
  return { ...sketch, clues: [...sketch.clues, ...blanks.map((blank) => final.name(blank))] };
}

/**
 * Where a solution dictates every marker and dot, no clue can be added to make it unique. So this moves from
 * solution to solution of the sketch, changing each where its finish was ambiguous, until a finish is unique.
 */
export function* finishUniquely(board: Board, input: NearbyInput): Steps<Finish, Finish> {
  const sketch = withBarredBlanks(withoutDictated(board), input.design);
  const walk = new Walk(sketch, input.assumptions, new Random(input.seed));
  // The start keeps its writing, which may be the one that the assumptions want.
  const start = asSolutionOf(input.start, new Board(sketch)) && input.start;
  let solution = start ? unpack(start, board) : yield* walk.fresh();
  let budget = PROOF_BUDGET;
  let tried = 0;
  let repeats = 0;
  while (solution && tried < input.attempts) {
    repeats = walk.visited.has(pack(solution)) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS) break;
    const puzzle = finishSketch(sketch, solution);
    const compiled = compile(new Board(puzzle));
    const { solutions, exhausted } = yield* find(compiled, {
      prefer: literalsOf(compiled, solution),
      most: 2,
      budget,
    });
    tried++;
    if (exhausted && solutions.length === 1) return { tried, puzzle, solution };
    yield { tried };

    const wanted: Packed = pack(normalFor(solution, compiled.board));
    const rival = solutions.find((other) => pack(other) !== wanted);
    if (!rival) budget *= PROOF_BUDGET_GROWTH;
    solution = rival ? yield* walk.awayFrom(solution, rival) : yield* walk.enriched(solution);
  }
  return { tried };
}
