import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { FPuzzlesEntry } from '../../core/kind.ts';

/** The pieces that f-puzzles entries are made of. Each reader returns undefined for anything malformed. */

export const writeCell = (cell: Cell, grid: Grid): string => grid.nameOf(cell).toUpperCase();

export const writeCells = (cells: readonly Cell[], grid: Grid): string[] =>
  cells.map((cell) => writeCell(cell, grid));

/** f-puzzles enforces a value only if it is a string. */
export const writeValue = (value: number | undefined): FPuzzlesEntry =>
  value === undefined ? {} : { value: `${value}` };

function readList<T>(list: unknown, read: (item: unknown) => T | undefined): T[] | undefined {
  const items = Array.isArray(list) ? list.map(read) : undefined;
  return items?.every((item) => item !== undefined) ? items : undefined;
}

export const readCell = (name: unknown, grid: Grid): Cell | undefined =>
  typeof name === 'string' ? grid.find(name) : undefined;

export const readCells = (names: unknown, grid: Grid): Cell[] | undefined =>
  readList(names, (name) => readCell(name, grid));

/** Leaves out strokes of one cell, which a stray click makes. At least one line must remain. */
export function readLines(lines: unknown, grid: Grid): Cell[][] | undefined {
  const drawn = readList(lines, (line) => readCells(line, grid))?.filter((line) => line.length > 1);
  return drawn?.length ? drawn : undefined;
}

const readNumber = (value: unknown): number | undefined =>
  /^\s*\d+\s*$/.test(`${value}`) ? Number(value) : undefined;

export const readNumbers = (values: unknown): number[] | undefined => readList(values, readNumber);

/** A clue's `value` field, ready to spread. It is empty if the entry's is blank, or equals `usual`. */
export function readValue({ value }: FPuzzlesEntry, usual?: number): { value?: number } | undefined {
  if (value === undefined || value === null || value === '') return {};
  const number = readNumber(value);
  if (number === undefined) return undefined;
  return number === usual ? {} : { value: number };
}
