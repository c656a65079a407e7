// The two readings of a marker that gives a number which the tile's outline alone decides.
import { type Digits, digitBit } from '../../../model/digits.ts';
import type { Term } from '../../../model/terms/term.ts';
import type { TileTruth } from '../../../model/tile-demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Catalogue } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { PrintedReading, Reading } from './meaning.ts';

/** What a marker in a cell of a tile must say; 0 if it can say nothing. */
export type Measure = (tile: Tile, cell: Cell, grid: Grid) => number;

/** No digit, if the grid has none such. */
export const asDigit = (value: number, { size }: Grid): Digits =>
  value >= 1 && value <= size ? digitBit(value) : 0;

/** The same number, from which cells share a tile. It lets the marker tell before its tile is whole. */
export type EarlyMeasure = (cell: Cell, grid: Grid, ...context: Parameters<TileTruth>) => Term;

export const digitIs = (measure: Measure, early?: EarlyMeasure): Reading => ({
  digitsUnder: (tile, cell, digits, grid) => digits[cell] & asDigit(measure(tile, cell, grid), grid),
  constrain({ cells: [cell] }, { grid, tiles }) {
    tiles.filter((tile, digits) => (digits[cell] &= asDigit(measure(tile, cell, grid), grid)) !== 0, cell);
    if (early)
      tiles.hintTruth((terms, same) =>
        terms.same(terms.unknown(cell, 1, grid.size), early(cell, grid, terms, same)),
      );
  },
});

export const printedIs = (
  measure: Measure,
  greatest: (catalogue: Catalogue) => number,
  early?: EarlyMeasure,
): PrintedReading => ({
  entry: (catalogue) => ({ field: 'value', range: () => [1, greatest(catalogue)] }),
  digitsUnder: (tile, cell, digits, grid) => (measure(tile, cell, grid) ? digits[cell] : 0),
  constrain({ cells: [cell], value = 0 }, { grid, tiles }) {
    tiles.filter((tile) => measure(tile, cell, grid) === value, cell);
    if (early) tiles.hintTruth((terms, same) => terms.equals(early(cell, grid, terms, same), value));
  },
});

/** How many steps lead on from a cell, in one direction, without leaving its tile. */
export function stepsInside(tile: Tile, cell: Cell, down: number, right: number, grid: Grid): number {
  let steps = 0;
  for (
    let at = grid.step(cell, down, right);
    at !== undefined && tile.has(at);
    at = grid.step(at, down, right)
  ) {
    steps++;
  }
  return steps;
}
