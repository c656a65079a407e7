import type { Cell, Grid } from '../../puzzle/grid.ts';
import { cellFill, cornerOf } from '../../puzzle/points.ts';
import { NO_TILE } from '../../puzzle/puzzle.ts';
import { textWidth } from '../../shapes/bounds.ts';
import { outlines } from '../../shapes/outline.ts';
import type { Colour, LineShape, Shape, TextShape } from '../../shapes/shapes.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import type { BoardView } from '../core/kind.ts';

const TILE_COLOURS: readonly Colour[] = ['#2F7FD6', '#D9822B', '#2E9E6B', '#C9508A', '#8463D6', '#A89A16'];
const TILE_INSET = 0.065;

/** A colour for each group of cells that its neighbours do not have, as far as the colours go. */
export function groupColours(groups: readonly (readonly Cell[])[], grid: Grid): Colour[] {
  const byCell = new Map<Cell, Colour>();
  return groups.map((cells, group) => {
    const taken = cells.flatMap((cell) => grid.neighbours[cell].map((other) => byCell.get(other)));
    const choices = TILE_COLOURS.map((_, index) => TILE_COLOURS[(group + index) % TILE_COLOURS.length]);
    const colour = choices.find((choice) => !taken.includes(choice)) ?? choices[0];
    for (const cell of cells) byCell.set(cell, colour);
    return colour;
  });
}

export const tint = (colour: Colour): Colour => `${colour}26`;

export function tileShapes(tiles: readonly number[], { grid, ruleset, size }: BoardView): Shape[] {
  const catalogue = ruleset.tiling && catalogueOf(ruleset.tiling, size);
  const groups = [...new Set(tiles)]
    .filter((tile) => tile !== NO_TILE)
    .map((tile) => grid.cells.filter((cell) => tiles[cell] === tile));
  const colours = groupColours(groups, grid);
  return groups.flatMap((cells, tile) => {
    const name = catalogue?.shapeOf(cells)?.name;
    return [...tileBody(cells, colours[tile], grid), ...(name ? [cornerNote(name, cells, grid)] : [])];
  });
}

/** A tint with an outline just inside the tile, where no box border runs. */
function tileBody(cells: readonly Cell[], colour: Colour, grid: Grid): Shape[] {
  const corners = cells.map((cell) => cornerOf(grid, cell));
  const loops = outlines(corners, TILE_INSET).map((points): LineShape => ({
    type: 'line',
    points,
    colour,
    width: 0.03,
  }));
  if (loops.length === 1) return [{ ...loops[0], fill: tint(colour) }];
  // A ring has two loops, and filling either would cover its hole.
  return [...cells.map((cell) => cellFill(grid, cell, tint(colour))), ...loops];
}

/** Small text in the lower corner of a group's last cell. Cage sums take the upper corner of the first. */
export function cornerNote(text: string, cells: readonly Cell[], grid: Grid): TextShape {
  const last = Math.max(...cells);
  const { x, y } = cornerOf(grid, last);
  // A long text may run on to the left, as far as the group does.
  let room = 1;
  while (room <= x && cells.includes(last - room)) room++;
  // More than a corner's worth passes under a digit, and must keep clear of it.
  const isLong = text.length > 3;
  const size = Math.min(isLong ? 0.16 : 0.21, (room - 0.26) / textWidth(text));
  const centre = { x: x + 0.88 - (size * textWidth(text)) / 2, y: y + (isLong ? 0.82 : 0.8) };
  return { type: 'text', layer: 'over', centre, text, size, colour: '#3A3D46' };
}
