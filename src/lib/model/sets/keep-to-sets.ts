import { atMostOneBit } from '../../engine/bits.ts';
import type { Digits } from '../digits.ts';
import type { Cell } from '../../puzzle/grid.ts';

/** Takes each settled digit out of the other cells. False if that empties one, or two are settled alike. */
export function keepDistinct(cells: readonly Cell[], digits: Int32Array): boolean {
  let settled = 0;
  for (const cell of cells) {
    if (!atMostOneBit(digits[cell])) continue;
    if (settled & digits[cell] || !digits[cell]) return false;
    settled |= digits[cell];
  }
  for (let fresh = settled; fresh;) {
    const taken = fresh;
    fresh = 0;
    for (const cell of cells) {
      if (atMostOneBit(digits[cell])) continue;
      const left = (digits[cell] &= ~taken);
      if (!atMostOneBit(left)) continue;
      if (fresh & left || !left) return false;
      fresh |= left;
    }
  }
  return true;
}

/** The cells hold different digits that make up one of `sets`, each of which has a digit for every cell. */
export function keepToSets(cells: readonly Cell[], digits: Int32Array, sets: readonly Digits[]): boolean {
  if (!keepDistinct(cells, digits)) return false;
  let settled = 0;
  let anywhere = 0;
  let severalPlaces = 0;
  for (const cell of cells) {
    if (atMostOneBit(digits[cell])) settled |= digits[cell];
    severalPlaces |= anywhere & digits[cell];
    anywhere |= digits[cell];
  }
  let possible = 0;
  let certain = anywhere;
  for (const set of sets) {
    if (settled & ~set || set & ~anywhere) continue;
    let served = 0;
    while (served < cells.length && digits[cells[served]] & set) served++;
    if (served < cells.length) continue;
    possible |= set;
    certain &= set;
    if (possible === anywhere && !(certain & ~settled & ~severalPlaces)) return true;
  }
  if (!possible) return false;
  for (const cell of cells) {
    const onlyHere = digits[cell] & certain & ~severalPlaces;
    if (!atMostOneBit(onlyHere)) return false;
    digits[cell] &= onlyHere || possible;
  }
  return true;
}
