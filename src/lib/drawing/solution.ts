import type { Cell, Grid } from '../puzzle/grid.ts';
import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { textWidth } from '../shapes/bounds.ts';
import { outlines } from '../shapes/outline.ts';
import { cellFill, centreOf, cornerOf } from '../puzzle/points.ts';
import type { Colour, LineShape, Shape, TextShape } from '../shapes/shapes.ts';

export const SOLVED_DIGIT: Colour = '#2F4BC4';
const TILE_COLOURS: readonly Colour[] = ['#2F7FD6', '#D9822B', '#2E9E6B', '#C9508A', '#8463D6', '#A89A16'];
const TILE_INSET = 0.065;

/** What a solution adds to the puzzle's picture: its tiles, and the digits that are not given. */
export function solutionShapes(board: Board, { digits, tiles }: Solution): Shape[] {
  const { grid } = board;
  const given = new Set(board.cluesOf('given').flatMap((clue) => (clue.muted ? [] : clue.cells)));
  const solved = grid.cells.filter((cell) => digits[cell] && !given.has(cell));
  return [
    ...(tiles ? tileShapes(board, tiles) : []),
    ...solved.map((cell) => digitShape(grid, cell, digits[cell])),
  ];
}

/** A digit that the solver wrote. Its role puts it over every clue, where the givens are. */
export function digitShape(grid: Grid, cell: Cell, digit: number): TextShape {
  const centre = centreOf(grid, cell);
  return { type: 'text', role: 'given', centre, text: `${digit}`, size: 0.56, colour: SOLVED_DIGIT };
}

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

function tileShapes({ grid, ruleset, size }: Board, tiles: readonly number[]): Shape[] {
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
