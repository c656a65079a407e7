import { compile, type Compiled } from '../compiler/compile.ts';
import { differences } from '../counting/differences.ts';
import { find, literalsOf } from '../counting/find.ts';
import { freedAround } from '../counting/near-edit.ts';
import { pack, type Packed } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { Random } from '../engine/random.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import { withAssumptions } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { finishSketch } from '../rules/stages.ts';

const MOVE_BUDGET = 400;
/** How many local changes are tried on a solution to make it richer in clues. */
const ENRICHING_MOVES = 20;

/** Moves between the solutions of a sketch by solving part of the grid again. */
export class Walk {
  private readonly sketch: Puzzle;
  private readonly compiled: Compiled;
  private readonly random: Random;
  /** The solutions whose finish has been tried. */
  readonly visited = new Set<Packed>();

  constructor(sketch: Puzzle, assumptions: readonly Clue[], random: Random) {
    this.sketch = sketch;
    this.compiled = compile(new Board(withAssumptions({ puzzle: sketch, assumptions })));
    this.random = random;
  }

  finished(solution: Solution): Puzzle {
    return finishSketch(this.sketch, solution);
  }

  *fresh(): Steps<Solution | undefined> {
    const solution = yield* randomSolution(this.compiled, this.random);
    return solution && (yield* this.enriched(solution));
  }

  /** A solution whose finish has more clues is likelier to be unique, and far quicker to prove so. */
  *enriched(start: Solution, moves = ENRICHING_MOVES): Steps<Solution> {
    const { grid } = this.compiled.board;
    const richness = (solution: Solution): number => this.finished(solution).clues.length;
    let best = start;
    for (let move = 0; move < moves; move++) {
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
  *around(solution: Solution, centre: Cell, reach: number): Steps<readonly Solution[]> {
    const { compiled, random } = this;
    const isFreed = freedAround(compiled.board.grid, solution, [centre], reach);
    const assume = literalsOf(compiled, solution, (cell) => !isFreed(cell));
    return (yield* find(compiled, { assume, random, most: 4, budget: assume.length + MOVE_BUDGET }))
      .solutions;
  }
}
