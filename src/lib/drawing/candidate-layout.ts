import type { Point } from '../shapes/shapes.ts';

/** Where a candidate is written, from its cell's top left corner, and how large. In cell units. */
export interface CandidatePlace extends Point {
  readonly size: number;
}

/** Digits above 9 take two figures, and their cells are small, so such a grid packs its candidates. */
export const packsCandidates = (gridSize: number): boolean => gridSize > 9;

/** For up to so many candidates: how many go in a row, and their size. */
const PACKINGS = [
  { most: 4, across: 2, size: 0.32 },
  { most: 9, across: 3, size: 0.235 },
  { most: Infinity, across: 4, size: 0.18 },
];

/** The places of a cell's candidates, in centred rows. The fewer they are, the larger. */
export function packedPlaces(count: number): CandidatePlace[] {
  const [{ across, size }] = PACKINGS.filter(({ most }) => count <= most);
  const rows = Math.ceil(count / across);
  const perRow = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    return {
      x: 0.5 + (0.94 / across) * ((index % perRow) - (inRow - 1) / 2),
      // Low, to clear a cage's sum.
      y: 0.57 + size * (row - (rows - 1) / 2),
      size,
    };
  });
}
