import { centreOf, cornerOf } from '../../../puzzle/points.ts';
import {
  type CageShape,
  type Colour,
  INK,
  type LineShape,
  PAPER,
  type PatchShape,
  type Point,
  type TextShape,
} from '../../../shapes/shapes.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { inReadingOrder } from './lists.ts';

export const GREY: Colour = '#CFCFCF';
export const DARK_GREY: Colour = '#8E8E8E';

export function stroke(grid: Grid, cells: readonly Cell[], colour: Colour, width: number): LineShape {
  return { type: 'line', points: cells.map((cell) => centreOf(grid, cell)), colour, width };
}

export function patch(type: PatchShape['type'], centre: Point, width: number, fill: Colour): PatchShape {
  return { type, centre, width, height: width, fill };
}

/** A disc or box that hides what runs under it. */
export function ring(type: PatchShape['type'], centre: Point, width: number, colour: Colour): PatchShape {
  return { ...patch(type, centre, width, PAPER), stroke: colour, strokeWidth: colour === INK ? 0.025 : 0.05 };
}

export function label(centre: Point, text: string | number, size: number, colour = INK): TextShape {
  return { type: 'text', layer: 'over', centre, text: `${text}`, size, colour };
}

export function shading(grid: Grid, cells: readonly Cell[], fill: Colour): PatchShape[] {
  return cells.map((cell) => patch('box', centreOf(grid, cell), 1, fill));
}

export function cage(grid: Grid, cells: readonly Cell[], colour: Colour, text?: string): CageShape {
  const corners = inReadingOrder(cells).map((cell) => cornerOf(grid, cell));
  return { type: 'cage', cells: corners, colour, ...(text && { label: text }) };
}
