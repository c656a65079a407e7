import { countBits } from '../../../engine/bits.ts';
import type { TileScope } from '../../../puzzle/ruleset.ts';
import { keepDistinct } from '../../../model/sets/keep-to-sets.ts';
import type { DigitRulePart } from './part.ts';

export interface NoRepeats extends TileScope {
  readonly rule: 'no-repeats';
}

export const noRepeats: DigitRulePart<NoRepeats> = {
  title: 'No repeats',
  initial: { rule: 'no-repeats' },
  fields: {},
  distinct: true,
  sentence: (_rule, tile) => `No digit repeats in a ${tile}.`,
  form: () => ['no digit repeats.'],
  faults: () => [],
  filter:
    () =>
    ({ cells }, digits) => {
      let anywhere = 0;
      for (const cell of cells) anywhere |= digits[cell];
      return countBits(anywhere) >= cells.length && keepDistinct(cells, digits);
    },
  constrainAll: (_rule, _grid, tiles) => tiles.noRepeats(),
  check: (_rule, { digits }) => new Set(digits).size === digits.length,
  sample: () => ({ rule: 'no-repeats' }),
};
