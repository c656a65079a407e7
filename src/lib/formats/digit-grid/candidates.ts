// Grids that list each cell's candidates, as solving programs write them.
import { LEAST_SIZE } from '../../puzzle/puzzle.ts';
import type { Table } from './labels.ts';

const isBlank = (written: string): boolean => /^[.0_*x-]?$/i.test(written);
const isSize = (size: number): boolean => Number.isInteger(size) && size >= LEAST_SIZE && size <= 9;

/** Each cell has a place for every digit, which holds that digit or a blank. */
function fromPlaces(places: readonly string[]): number[][] | undefined {
  const size = Math.round(Math.cbrt(places.length));
  if (!isSize(size) || size ** 3 !== places.length) return undefined;
  if (!places.every((written, at) => isBlank(written) || written === `${(at % size) + 1}`)) return undefined;
  const cells = Array.from({ length: size * size }, (_, cell) =>
    places.slice(cell * size, (cell + 1) * size).flatMap((written) => Number(written) || []),
  );
  return cells.every((digits) => digits.length) ? cells : undefined;
}

/** The places of a 9×9 drawn as pencil marks are: three lines of three to a cell. */
function fromBlocks(rows: readonly string[]): number[][] | undefined {
  if (rows.length !== 27 || rows.some((row) => row.length !== 27)) return undefined;
  const cells = Array.from({ length: 81 }, (_, cell) => {
    const [top, left] = [3 * Math.floor(cell / 9), 3 * (cell % 9)];
    return rows.slice(top, top + 3).flatMap((row) => [...row.slice(left, left + 3)]);
  });
  return fromPlaces(cells.flat());
}

/** A word to a cell, such as `1358`. A few long words are more likely slips in a grid of givens. */
function fromWords(words: readonly string[]): number[][] | undefined {
  const size = Math.sqrt(words.length);
  if (!isSize(size) || words.filter((word) => word.length > 1).length < size) return undefined;
  const cells = words.map((word) => (isBlank(word) ? [] : [...word].map(Number)));
  const rises = (digits: number[]): boolean =>
    digits.every((digit, at) => digit > (digits[at - 1] ?? 0) && digit <= size);
  return cells.every(rises) ? cells : undefined;
}

/** Each cell's candidates, row by row, and none for a blank. Undefined if the words are no grid of candidates. */
export function candidatesIn(words: Table): number[][] | undefined {
  const rows = words.map((row) => row.join(''));
  return fromWords(words.flat()) ?? fromPlaces([...rows.join('')]) ?? fromBlocks(rows);
}
