import type { Cell, Grid } from '../../puzzle/grid.ts';
import { cellFill, cornerOf } from '../../puzzle/points.ts';
import { type Shade, SHADED } from '../../puzzle/shading.ts';
import { type Colour, INK, PAPER, type Shape } from '../../shapes/shapes.ts';

/** Clues and digits show through it. */
export const SHADE_FILL: Colour = '#5A607052';

const SPOT = 0.2;

export const shadingShapes = (shading: readonly number[], grid: Grid): Shape[] =>
  grid.cells.filter((cell) => shading[cell] === SHADED).map((cell) => cellFill(grid, cell, SHADE_FILL));

/** A spot in the upper right corner, clear of cage sums. A fill would be lost among the solver's own. */
export function givenColourShapes(shade: Shade, cell: Cell, grid: Grid): Shape[] {
  const { x, y } = cornerOf(grid, cell);
  const centre = { x: x + 0.82, y: y + 0.18 };
  const fill = shade === 'shaded' ? INK : PAPER;
  return [
    { type: 'disc', layer: 'over', centre, width: SPOT, height: SPOT, fill, stroke: INK, strokeWidth: 0.025 },
  ];
}
