import type { Cell } from '$lib/puzzle/grid.ts';
import { cellFill } from '$lib/puzzle/points.ts';
import type { Board } from '$lib/rules/board.ts';
import { cornerNote, groupColours, tint } from '$lib/rules/tiling/picture.ts';
import type { Shape } from '$lib/shapes/shapes.ts';
import { cellsOfStroke, type Stroke } from './move.ts';

export type Regions = readonly (readonly Cell[])[];

/**
 * A drag paints a new region out of the others' cells, or with Shift grows the one it starts in.
 * A click takes a cell out of its region. No region ever has more cells than there are digits.
 */
export function paintRegions(stroke: Stroke, board: Board): { regions: Regions } | { refusal: string } {
  const cells = cellsOfStroke(stroke, board);
  const grown = stroke.adding ? board.regions.find((region) => region.includes(cells[0])) : undefined;
  const painted = [...new Set([...(grown ?? []), ...cells])].sort((a, b) => a - b);
  if (painted.length > board.size) return { refusal: `A region has at most ${board.size} cells.` };

  const others = board.regions.map((region) => region.filter((cell) => !painted.includes(cell)));
  const regions = painted.length > 1 ? [...others, painted] : others;
  return { regions: regions.filter((region) => region.length).sort((a, b) => a[0] - b[0]) };
}

/** While regions are being painted each is tinted, and one that is short of cells says so. */
export function regionShapes({ regions, grid, size }: Board): Shape[] {
  const colours = groupColours(regions, grid);
  return regions.flatMap((cells, region) => [
    ...cells.map((cell) => cellFill(grid, cell, tint(colours[region]))),
    ...(cells.length && cells.length < size ? [cornerNote(`${cells.length}/${size}`, cells, grid)] : []),
  ]);
}
