// After an edit, a solution is mostly the last one with a small part changed, and a second solution is mostly near the first.
import type { Compiled } from '../compiler/compile.ts';
import type { Literal } from '../engine/literal.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { violations } from '../rules/check.ts';
import { areasOf } from '../rules/layer-values.ts';
import { find, literalsOf } from './find.ts';
import { pack, type Packed, unpack } from './packed.ts';
import type { Steps } from './steps.ts';

/** How far from the edit the grid is freed, in turn. */
const REACHES = [0, 1, 2, 3, 4, 6];
/** Search steps for each try. The second round is for when the first found nothing, so the old values may be what misleads. */
const ROUNDS = [
  { budget: 120, guided: true },
  { budget: 800, guided: false },
];

export interface Near {
  /** A solution from before the edit, which need not be one now. */
  readonly solution: Packed;
  /** The cells of the clues that were added or deleted, for when it breaks none. Without this, the search only tries the solution's values first. */
  readonly edited?: readonly Cell[];
}

/**
 * Yields up to two different solutions, by solving ever more of the grid again with the rest held as it was. It looks
 * at only some of the solutions, so finding fewer proves nothing. Returns the one to search on from.
 */
export function* solveNearEdit(compiled: Compiled, { solution, edited }: Near): Steps<Solution, Packed> {
  const { board } = compiled;
  let best = unpack(solution, board);
  if (!edited) return best;
  const broken = violations(board, best).flatMap(({ cells }) => cells);
  const centres = broken.length ? broken : edited;
  const found = new Set<Packed>();

  function* attempt(assume: readonly Literal[], budget: number, guided = true): Steps<boolean, Packed> {
    const options = {
      assume,
      prefer: guided ? literalsOf(compiled, best) : [],
      most: 2,
      budget: assume.length + budget,
    };
    const { solutions, exhausted } = yield* find(compiled, options);
    for (const next of solutions) {
      const packed = pack(next);
      if (!found.size) best = next;
      if (found.size < 2 && !found.has(packed)) yield packed;
      found.add(packed);
    }
    return found.size > 1 || (exhausted && !assume.length);
  }

  for (const { budget, guided } of ROUNDS) {
    // Most edits are settled as quickly with nothing held.
    if (yield* attempt([], budget)) break;
    for (const reach of REACHES) {
      const held = heldLiterals(compiled, best, centres, reach);
      if (held.length && (yield* attempt(held, budget, guided))) return best;
    }
    if (found.size) break;
  }
  return best;
}

/**
 * What a solution says outside the areas, such as tiles, that come within reach of some cells. A changed digit sets off
 * others all along its row and column, so where there are hidden layers only those are held.
 */
function heldLiterals(
  compiled: Compiled,
  solution: Solution,
  centres: readonly Cell[],
  reach: number,
): Literal[] {
  const { grid, layers } = compiled.board;
  const isFreed = freedAround(grid, solution, centres, reach);
  const literals = literalsOf(compiled, solution, (cell) => !isFreed(cell));
  if (!layers.length) return literals;
  const digits = new Set(solution.digits.map((digit, cell) => compiled.holds(cell, digit)));
  return literals.filter((literal) => !digits.has(literal));
}

/** Whether a cell is in one of a solution's areas that come within reach of some cells. */
export function freedAround(
  grid: Grid,
  solution: Solution,
  centres: readonly Cell[],
  reach: number,
): (cell: Cell) => boolean {
  const distance = (a: Cell, b: Cell): number =>
    Math.abs(grid.rowOf(a) - grid.rowOf(b)) + Math.abs(grid.columnOf(a) - grid.columnOf(b));
  const areas = areasOf(solution) ?? grid.cells;
  const close = grid.cells.filter((cell) => centres.some((centre) => distance(cell, centre) <= reach));
  const freed = new Set(close.map((cell) => areas[cell]));
  return (cell) => freed.has(areas[cell]);
}
