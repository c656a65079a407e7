import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';

/** In a straight line, from centre to centre. */
export const apart = (grid: Grid, a: Cell, b: Cell): number =>
  Math.hypot(grid.rowOf(a) - grid.rowOf(b), grid.columnOf(a) - grid.columnOf(b));

/** How far a clue's farthest cell is from the nearest of some others. A whole-grid rule is near everything. */
export function distance({ grid }: Board, clue: PlacedClue, others: readonly Cell[]): number {
  const nearest = (cell: Cell): number => Math.min(...others.map((other) => apart(grid, cell, other)));
  return clue.cells.length ? Math.max(...clue.cells.map(nearest)) : 0.5;
}
