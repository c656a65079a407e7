import { extremes } from '../../shapes/bounds.ts';
import type { Shape } from '../../shapes/shapes.ts';
import { InputError } from '../../puzzle/input-error.ts';

/** Far above any real puzzle, and low enough that a refusal is quick. */
export const LIMITS = {
  /** Characters of a link, file or pasted text. */
  input: 2_000_000,
  /** Characters that a link's payload unpacks to. */
  unpacked: 4_000_000,
  /** Depth of lists and objects. */
  nesting: 32,
  /** Drawn shapes, and separately entries that name a rule. */
  shapes: 10_000,
  /** Points of all lines and cells of all cages together. */
  points: 100_000,
  /** Cells from the grid's corner to the furthest thing drawn. */
  reach: 1000,
} as const;

const SUBJECTS: Readonly<Record<keyof typeof LIMITS, string>> = {
  input: 'characters',
  unpacked: 'characters when unpacked',
  nesting: 'levels of nesting',
  shapes: 'shapes or clues',
  points: 'points in its lines and cages',
  reach: 'cells between its grid and one of its shapes',
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number): void {
  if (amount <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString('en');
  throw new InputError(`This puzzle is too large: it has more than ${most} ${SUBJECTS[limit]}.`);
}

export function checkDrawing(shapes: readonly Shape[]): void {
  checkLimit('shapes', shapes.length);
  const points = shapes.flatMap(extremes);
  checkLimit('points', points.length);
  for (const { x, y } of points) checkLimit('reach', Math.max(Math.abs(x), Math.abs(y)));
}

export function checkSize(rows: number, columns: number): void {
  if (rows !== columns) {
    throw new InputError(`This is not a sudoku: its grid has ${rows} rows and ${columns} columns.`);
  }
  if (!Number.isInteger(rows) || rows < 3 || rows > 16) {
    throw new InputError(`The grid is ${rows}×${columns}. Grids from 3×3 to 16×16 can be opened.`);
  }
}
