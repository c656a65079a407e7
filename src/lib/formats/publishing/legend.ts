// The shapes that a ruleset names, with their key numbers, to stand beside the grid in a player's link.
import type { Board } from '../../rules/board.ts';
import { outlines } from '../../shapes/outline.ts';
import { type Colour, INK, type LineShape, type Point, type TextShape } from '../../shapes/shapes.ts';
import { type Form, parsePicture } from '../../tiles/shape.ts';

const FILL: Colour = '#E4E8FA';
const GRID_LINE: Colour = '#A9ACB4';
/** A caption's letters, in squares. */
const LETTER = 0.62;

export interface Legend {
  readonly shapes: readonly (LineShape | TextShape)[];
  /** How far it reaches, in cells from the grid's top left corner. */
  readonly right: number;
  readonly bottom: number;
}

/** Its squares, lying on its long side if the rules let it turn. */
function squaresOf({ offsets, width, height }: Form, mayTurn: boolean): Point[] {
  return offsets.map(({ row, column }) =>
    mayTurn && height > width ? { x: height - 1 - row, y: column } : { x: column, y: row },
  );
}

function drawn(squares: readonly Point[], place: (point: Point) => Point): LineShape[] {
  const line = (points: readonly Point[], colour: Colour, width: number): LineShape => ({
    type: 'line',
    points: points.map(place),
    colour,
    width,
  });
  const has = (x: number, y: number): boolean => squares.some((square) => square.x === x && square.y === y);
  const inner = squares.flatMap(({ x, y }) =>
    [has(x - 1, y) && { x, y: y + 1 }, has(x, y - 1) && { x: x + 1, y }].flatMap((to) =>
      to ? [[{ x, y }, to]] : [],
    ),
  );
  const loops = outlines(squares).map((points) => line(points, INK, 0.03));
  // A ring has two loops, and filling either would cover its hole.
  return [
    ...(loops.length === 1 ? [{ ...loops[0], fill: FILL }] : loops),
    ...inner.map((ends) => line(ends, GRID_LINE, 0.016)),
  ];
}

/**
 * In columns from `left` on. `unit` is the side of a shape's square, and each corner is a whole number of those from
 * the first. Undefined if the ruleset names no shape, and `too-large` if it would dwarf the grid.
 */
export function legendOf(
  { ruleset, size }: Board,
  left: number,
  unit: number,
): Legend | 'too-large' | undefined {
  const { shapes: named = [], sameUnder } = ruleset.tiling?.catalogue ?? {};
  if (!named.length) return undefined;
  const entries = named.map(({ name, number, picture }) => ({
    text: number === undefined ? name : `${name} = ${number}`,
    squares: squaresOf(parsePicture(picture), sameUnder !== 'translation'),
  }));
  const extent = (squares: readonly Point[], axis: 'x' | 'y'): number =>
    1 + Math.max(...squares.map((square) => square[axis]));
  const widest = Math.max(
    ...entries.map(({ squares, text }) => Math.max(extent(squares, 'x'), Math.ceil(LETTER * text.length))),
  );
  const tallest = Math.max(...entries.map(({ squares }) => extent(squares, 'y')));
  const [across, down] = [widest + 1, tallest + 2];
  const columns = Math.ceil(entries.length / Math.max(1, Math.round(size / unit / down)));
  const rows = Math.ceil(entries.length / columns);
  if (Math.max(columns * across, rows * down) * unit > 1.5 * size) return 'too-large';

  const shapes = entries.flatMap(({ text, squares }, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const [width, height] = [extent(squares, 'x'), extent(squares, 'y')];
    const indent = Math.floor((widest - width) / 2);
    const place = ({ x, y }: Point): Point => ({
      x: left + unit * (column * across + indent + x),
      y: unit * (row * down + tallest - height + y),
    });
    const centre = place({ x: width / 2, y: height + 0.7 });
    return [...drawn(squares, place), { type: 'text', centre, text, size: unit, colour: INK } as const];
  });
  return { shapes, right: left + unit * (columns * across - 1), bottom: unit * (rows * down - 0.5) };
}

export const TOO_LARGE = 'The shapes are too many to draw beside the grid, so give players their picture.';
