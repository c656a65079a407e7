import { compile, type Compiled } from '../compiler/compile.ts';
import { differences } from '../counting/differences.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { solves } from '../counting/verified.ts';
import { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import { withAssumptions } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { areasOf } from '../rules/layer-values.ts';
import { isDictated } from '../rules/narrowing.ts';
import { backToSketch, finishSketch } from '../rules/stages.ts';
import { mayGo } from './design.ts';

/** Search steps for one proof. It grows with each that runs out, in case every finish of a sketch is hard. */
const PROOF_BUDGET = 6000;
const PROOF_BUDGET_GROWTH = 1.15;
/** A walk that comes to so many ambiguous solutions in a row that it has tried has run out of new ones. */
const MOST_REPEATS = 8;
const MOVE_BUDGET = 400;
/** How many local changes are tried on a solution to make it richer in clues. */
const ENRICHING_MOVES = 20;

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
  const { start } = input;
  let solution = start && solves(start, new Board(sketch)) ? unpack(start, board) : yield* walk.fresh();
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

    const wanted: Packed = pack(solution);
    const rival = solutions.find((other) => pack(other) !== wanted);
    if (!rival) budget *= PROOF_BUDGET_GROWTH;
    solution = rival ? yield* walk.awayFrom(solution, rival) : yield* walk.enriched(solution);
  }
  return { tried };
}

/** Moves between the solutions of a sketch by solving part of the grid again. */
class Walk {
  private readonly sketch: Puzzle;
  private readonly compiled: Compiled;
  private readonly random: Random;
  /** The solutions whose finish is known to be ambiguous. */
  readonly visited = new Set<Packed>();

  constructor(sketch: Puzzle, assumptions: readonly Clue[], random: Random) {
    this.sketch = sketch;
    this.compiled = compile(new Board(withAssumptions({ puzzle: sketch, assumptions })));
    this.random = random;
  }

  *fresh(): Steps<Solution | undefined> {
    const solution = yield* randomSolution(this.compiled, this.random);
    return solution && (yield* this.enriched(solution));
  }

  /** A solution whose finish has more clues is likelier to be unique, and far quicker to prove so. */
  *enriched(start: Solution): Steps<Solution> {
    const { grid } = this.compiled.board;
    const richness = (solution: Solution): number => finishSketch(this.sketch, solution).clues.length;
    let best = start;
    for (let move = 0; move < ENRICHING_MOVES; move++) {
      const others = yield* this.around(best, this.random.pick(grid.cells), 2);
      for (const other of others) if (richness(other) >= richness(best)) best = other;
    }
    return best;
  }

  /** A solution not yet tried that differs where two others do, and as little elsewhere as can be found. */
  *awayFrom(solution: Solution, rival: Solution): Steps<Solution | undefined> {
    const { grid } = this.compiled.board;
    const { cells, edges } = differences(this.compiled.board, solution, rival);
    const places = [...cells, ...edges.flatMap((edge) => grid.edges[edge])];
    this.visited.add(pack(solution)).add(pack(rival));
    for (let reach = 1; reach < 2 * grid.size; reach++) {
      const others = yield* this.around(solution, this.random.pick(places), reach);
      const next = others.find((other) => !this.visited.has(pack(other)));
      if (next) return next;
    }
    return yield* this.fresh();
  }

  /** Some solutions that agree with this one outside the areas within reach of a cell. */
  private *around(solution: Solution, centre: Cell, reach: number): Steps<readonly Solution[]> {
    const { compiled, random } = this;
    const { grid } = compiled.board;
    const isClose = (cell: Cell): boolean =>
      Math.abs(grid.rowOf(cell) - grid.rowOf(centre)) +
        Math.abs(grid.columnOf(cell) - grid.columnOf(centre)) <=
      reach;
    const areas = areasOf(solution) ?? grid.cells;
    const freed = new Set(grid.cells.filter(isClose).map((cell) => areas[cell]));
    const assume = literalsOf(compiled, solution, (cell) => !freed.has(areas[cell]));
    return (yield* find(compiled, { assume, random, most: 4, budget: assume.length + MOVE_BUDGET }))
      .solutions;
  }
}
