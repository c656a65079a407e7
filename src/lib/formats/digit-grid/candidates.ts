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

/** The places drawn as pencil marks are, in a block to a cell: three lines of three on a 9×9. */
function fromBlocks(rows: readonly string[]): number[][] | undefined {
  const width = rows[0]?.length ?? 0;
  const size = Math.round(Math.cbrt(rows.length * width));
  const [high, wide] = [rows.length / size, width / size];
  if (
    ![high, wide].every(Number.isInteger) ||
    high * wide !== size ||
    rows.some((row) => row.length !== width)
  )
    return undefined;
  const cells = Array.from({ length: size * size }, (_, cell) => {
    const [top, left] = [high * Math.floor(cell / size), wide * (cell % size)];
    return rows.slice(top, top + high).flatMap((row) => [...row.slice(left, left + wide)]);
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
