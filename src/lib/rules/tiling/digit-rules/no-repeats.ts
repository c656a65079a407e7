import { countBits } from '../../../engine/bits.ts';
import { keepDistinct } from './digit-sets.ts';
import type { DigitPart, RuleNamed } from './part.ts';

export const noRepeats: DigitPart<RuleNamed<'no-repeats'>> = {
  words: () => 'holds no digit twice',
  filter:
    () =>
    ({ cells }, digits) => {
      let anywhere = 0;
      for (const cell of cells) anywhere |= digits[cell];
      return countBits(anywhere) >= cells.length && keepDistinct(cells, digits);
    },
  constrainAll: (_rule, _grid, tiles) => tiles.noRepeats(),
  check: (_rule, { digits }) => new Set(digits).size === digits.length,
};
