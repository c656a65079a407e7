import { tileSizeBound } from '../../../puzzle/ruleset.ts';
import { demandDigitRule } from '../digit-rules/scope.ts';
import { totalOf } from '../common/solved-tile.ts';
import type { MarkerMeaning } from './meaning.ts';

export const sum: MarkerMeaning = {
  words: 'the sum of the digits in its tile',
  option: 'the sum of its tile',
  labelName: 'Sum clue',
  button: { title: 'Printed sum', kind: 'tile-sum', look: 'label', reads: 'printed' },
  faults: () => [],
  // A digit is the sum of its own tile only if it is alone there.
  digit: {
    digitsUnder: ({ cells }, cell, digits) => (cells.length === 1 ? digits[cell] : 0),
    constrain: ({ cells: [cell] }, { tiles }) => tiles.filter(({ cells }) => cells.length === 1, cell),
  },
  printed: {
    entry: (catalogue) => ({ field: 'value', range: (size) => [1, size * tileSizeBound(catalogue)] }),
    likely: (size) => 3 * size,
    digitsUnder: (_tile, cell, digits) => digits[cell],
    constrain: ({ kind, cells: [cell], value = 0 }, { grid, tiles }, tiling) =>
      demandDigitRule({ rule: 'sum', is: 'equal', value, marker: kind }, tiling, grid, tiles, cell),
  },
  truth: totalOf,
};
