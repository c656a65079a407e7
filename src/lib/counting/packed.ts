import type { Solution } from '../puzzle/puzzle.ts';

/**
 * A solution as text: a character for each cell's digit, then one for each cell's tile, if there are tiles.
 * It is small, crosses to a worker cheaply, and two are equal exactly when their solutions are.
 */
export type Packed = string;

export function pack({ digits, tiles }: Solution): Packed {
  return String.fromCharCode(...(tiles ? digits.concat(tiles.map((tile) => tile + 1)) : digits));
}

export function unpack(packed: Packed, size: number): Solution {
  const cellCount = size * size;
  const digits: number[] = [];
  const tiles: number[] = [];
  for (let at = 0; at < cellCount; at++) digits.push(packed.charCodeAt(at));
  for (let at = cellCount; at < packed.length; at++) tiles.push(packed.charCodeAt(at) - 1);
  return { digits, tiles: tiles.length ? tiles : null };
}

export const withoutRepeats = (solutions: readonly Packed[]): Packed[] => [...new Set(solutions)];
