import { centreOf, cornerOf } from '../puzzle/points.ts';
import type { Colour, Point, Shape, TextShape } from '../shapes/shapes.ts';
import { digitShape, SOLVED_DIGIT } from '../drawing/solution.ts';
import { digitBit, type Digits, listDigits } from '../model/digits.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { markedColourShapes } from '../rules/shading/picture.ts';
import { drawSide } from '../rules/tiling/common/figures.ts';
import type { Handout } from './handout.ts';
import { LINES, type Marks, shadeOf } from './marks.ts';

const PEN: Colour = '#0E8A4F';
const CLASH: Colour = '#C62828';

/** In the order that corner marks take them, on a square of 3 by 3. */
const CORNER_PLACES = [0, 2, 6, 8, 1, 7, 3, 5, 4];

export function lineShapes({ edges }: Marks, grid: Grid): Shape[] {
  return grid.edges.flatMap(([a, b], edge): Shape[] => {
    if (!edges[edge]) return [];
    const [down, right] = b === a + 1 ? [0, 1] : [1, 0];
    if (edges[edge] === LINES.border) return [{ ...drawSide(grid, a, down, right, PEN), layer: 'over' }];
    // Short enough to leave both digits clear, and long enough to show on each side of a dot.
    const { x, y } = centreOf(grid, a, b);
    const points = [-0.21, 0.21].map((along) => ({ x: x + along * right, y: y + along * down }));
    return [{ type: 'line', layer: 'over', points, colour: PEN, width: 0.06 }];
  });
}

export function shadeShapes({ shades }: Marks, grid: Grid): Shape[] {
  return shades
    .map(shadeOf)
    .flatMap((shade, cell) => (shade ? markedColourShapes(shade, cell, grid, PEN) : []));
}

/** The player's digits and small marks. `barred` has the marks of each cell to strike through. */
export function writingShapes(shown: Marks, barred: readonly Digits[], { board, givens }: Handout): Shape[] {
  const { grid } = board;
  const labelled = labelledCells(
    board.grid,
    board.clues.flatMap((clue) => board.kindOf(clue).draw(clue, board)),
  );
  return grid.cells.flatMap((cell) => {
    if (shown.digits[cell]) return givens[cell] ? [] : [digitShape(grid, cell, shown.digits[cell])];
    const { x, y } = cornerOf(grid, cell);
    const written = [
      ...cornerMarks(listDigits(shown.corner[cell]), labelled.has(cell)),
      ...centreMarks(listDigits(shown.centre[cell])),
    ];
    return written.flatMap(({ digit, at, size }) =>
      smallMark(digit, { x: x + at.x, y: y + at.y }, size, Boolean(barred[cell] & digitBit(digit))),
    );
  });
}

/** The cells whose first corner holds a cage's sum or other small print. */
function labelledCells(grid: Grid, printed: readonly Shape[]): Set<Cell | undefined> {
  const corners = printed.flatMap((shape) => {
    if (shape.type === 'text')
      return shape.centre.x % 1 < 0.4 && shape.centre.y % 1 < 0.4 ? shape.centre : [];
    if (shape.type !== 'cage' || !shape.label) return [];
    return shape.cells.toSorted((a, b) => a.y - b.y || a.x - b.x).slice(0, 1);
  });
  return new Set(corners.map(({ x, y }) => grid.at(Math.floor(y), Math.floor(x))));
}

/** A small mark, placed from its cell's top left corner. */
interface Written {
  readonly digit: number;
  readonly at: Point;
  readonly size: number;
}

function cornerMarks(digits: readonly number[], firstTaken: boolean): Written[] {
  const free = CORNER_PLACES.slice(Number(firstTaken));
  const fits = digits.length <= free.length;
  const side = fits ? 3 : 4;
  const places = fits
    ? free.slice(0, digits.length).sort((a, b) => a - b)
    : digits.map((_, index) => 16 - digits.length + index);
  const along = (index: number): number => 0.23 + (0.54 * index) / (side - 1);
  return digits.map((digit, index) => ({
    digit,
    at: { x: along(places[index] % side), y: along(Math.floor(places[index] / side)) },
    size: fits ? 0.24 : 0.16,
  }));
}

function centreMarks(digits: readonly number[]): Written[] {
  const half = Math.ceil(digits.length / 2);
  const rows = digits.length > 5 ? [digits.slice(0, half), digits.slice(half)] : [digits];
  // In ems. Numbers of two figures need a gap, or 1 and 2 would read as 12.
  const gap = digits.some((digit) => digit > 9) ? 0.3 : 0;
  const widthOf = (row: readonly number[]): number => row.join('').length * 0.62 + row.length * gap;
  const size = Math.min(rows.length > 1 ? 0.2 : 0.27, ...rows.map((row) => 0.8 / widthOf(row)));
  return rows.flatMap((row, line) =>
    row.map((digit, index) => {
      const offset = widthOf(row.slice(0, index)) + widthOf([digit]) / 2 - widthOf(row) / 2;
      return { digit, at: { x: 0.5 + offset * size, y: 0.5 + (line - (rows.length - 1) / 2) * size }, size };
    }),
  );
}

function smallMark(digit: number, centre: Point, size: number, struck: boolean): Shape[] {
  const text: TextShape = {
    type: 'text',
    role: 'given',
    centre,
    text: `${digit}`,
    size,
    colour: SOLVED_DIGIT,
  };
  if (!struck) return [text];
  const points = [-0.36, 0.36].map((along) => ({ x: centre.x + along * size, y: centre.y - along * size }));
  return [
    { ...text, colour: CLASH },
    { type: 'line', role: 'given', points, colour: CLASH, width: 0.018 },
  ];
}
