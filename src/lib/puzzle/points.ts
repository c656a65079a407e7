import type { Cell, Grid } from './grid.ts';
import type { Colour, PatchShape, Point } from '../shapes/shapes.ts';

export function cornerOf(grid: Grid, cell: Cell): Point {
  return { x: grid.columnOf(cell), y: grid.rowOf(cell) };
}

/** The middle of some cells: a cell's centre for one, an edge for two, a crossing for four. */
export function centreOf(grid: Grid, ...cells: readonly Cell[]): Point {
  const mean = (of: (cell: Cell) => number): number =>
    cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length + 0.5;
  return { x: mean((cell) => grid.columnOf(cell)), y: mean((cell) => grid.rowOf(cell)) };
}

export function cellFill(grid: Grid, cell: Cell, fill: Colour): PatchShape {
  return { type: 'box', centre: centreOf(grid, cell), width: 1, height: 1, fill };
}
