import type { Cell, Grid } from '../../puzzle/grid.ts';
import { cellFill, cornerOf } from '../../puzzle/points.ts';
import { type Shade, SHADED } from '../../puzzle/shading.ts';
import { type Colour, INK, PAPER, type Point, type Shape } from '../../shapes/shapes.ts';

/** Clues and digits show through it. */
export const SHADE_FILL: Colour = '#5A607052';

const SPOT = 0.2;

export function spotOf(cell: Cell, grid: Grid): Point {
  const { x, y } = cornerOf(grid, cell);
  return { x: x + 5 / 6, y: y + 1 / 6 };
}

export const shadingShapes = (shading: readonly number[], grid: Grid): Shape[] =>
  grid.cells.filter((cell) => shading[cell] === SHADED).map((cell) => cellFill(grid, cell, SHADE_FILL));

/** A fill for a shaded cell, and for an unshaded one a ring where a given colour has its spot. */
export function markedColourShapes(shade: Shade, cell: Cell, grid: Grid, colour: Colour): Shape[] {
  if (shade === 'shaded') return [cellFill(grid, cell, SHADE_FILL)];
  const centre = spotOf(cell, grid);
  return [
    cellFill(grid, cell, `${colour}14`),
    { type: 'disc', centre, width: 0.7 * SPOT, height: 0.7 * SPOT, stroke: colour, strokeWidth: 0.03 },
  ];
}

/** A spot in the upper right corner, clear of cage sums. A fill would be lost among the solver's own. */
export function givenColourShapes(shade: Shade, cell: Cell, grid: Grid): Shape[] {
  const centre = spotOf(cell, grid);
  const fill = shade === 'shaded' ? INK : PAPER;
  return [
    { type: 'disc', layer: 'over', centre, width: SPOT, height: SPOT, fill, stroke: INK, strokeWidth: 0.025 },
  ];
}
