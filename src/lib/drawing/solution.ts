import type { Cell, Grid } from '../puzzle/grid.ts';
import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { outlines } from './outline.ts';
import { centreOf, cornerOf } from './points.ts';
import type { Colour, Shape, TextShape } from './shapes.ts';

export const SOLVED_DIGIT: Colour = '#2F4BC4';
const TILE_COLOURS: readonly Colour[] = ['#2F7FD6', '#D9822B', '#2E9E6B', '#C9508A', '#8463D6', '#A89A16'];
const TINT_ALPHA = '26';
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

/** Tints with an outline just inside each tile, where no box border runs. */
function tileShapes(board: Board, tiles: readonly number[]): Shape[] {
  const { grid, ruleset } = board;
  const catalogue = ruleset.tiling && catalogueOf(ruleset.tiling, board.size);
  const colours = new Map<number, Colour>();
  return [...new Set(tiles)].flatMap((tile): Shape[] => {
    if (tile === NO_TILE) return [];
    const cells = grid.cells.filter((cell) => tiles[cell] === tile);
    const taken = cells.flatMap((cell) => grid.neighbours[cell].map((other) => colours.get(tiles[other])));
    const choices = TILE_COLOURS.map((_, index) => TILE_COLOURS[(tile + index) % TILE_COLOURS.length]);
    const colour = choices.find((choice) => !taken.includes(choice)) ?? choices[0];
    colours.set(tile, colour);

    const corners = cells.map((cell) => cornerOf(grid, cell));
    const loops = outlines(corners, TILE_INSET);
    const fill = colour + TINT_ALPHA;
    // A ring's outline is two loops, and filling either would cover its hole.
    const isRing = loops.length > 1;
    const shapes: Shape[] = [
      ...(isRing ? cells : []).map((cell): Shape => ({
        type: 'box',
        centre: centreOf(grid, cell),
        width: 1,
        height: 1,
        fill,
      })),
      ...loops.map((points): Shape => ({
        type: 'line',
        points,
        colour,
        width: 0.03,
        ...(!isRing && { fill }),
      })),
    ];
    const name = catalogue?.shapeOf(cells)?.name;
    if (!name) return shapes;
    // The last cell's lower corner, since cage sums take the first cell's upper one.
    const { x, y } = corners[corners.length - 1];
    const size = Math.min(0.21, 1.1 / name.length);
    const centre = { x: x + 0.88 - 0.32 * size * name.length, y: y + 0.8 };
    return [...shapes, { type: 'text', layer: 'over', centre, text: name, size, colour: '#3A3D46' }];
  });
}
