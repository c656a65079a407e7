import type { Cell, Grid } from './grid.ts';

/** Every 2×2 block, its cells in reading order. */
export const blocksOf = (grid: Grid): Cell[][] =>
  grid.cells
    .filter((cell) => grid.step(cell, 1, 1) !== undefined)
    .map((cell) => [cell, cell + 1, cell + grid.size, cell + grid.size + 1]);

/** The cells along the grid's edge, clockwise from the first. */
export function rimOf({ rows, columns, size }: Grid): Cell[] {
  const sides = [rows[0], columns[size - 1], rows[size - 1].toReversed(), columns[0].toReversed()];
  return sides.flatMap((side) => side.slice(0, -1));
}
