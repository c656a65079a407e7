import { allDigits } from '../../../model/digits.ts';
import { MAX_TILE_SIZE } from '../../../puzzle/ruleset.ts';
import { keepToSets } from './digit-sets.ts';
import type { DigitPart, RuleNamed } from './part.ts';

export const run: DigitPart<RuleNamed<'run'>> = {
  words: () => 'holds a run of consecutive digits, in any order and without repeats',
  filter(_rule, { size }) {
    const runsByLength = Array.from({ length: MAX_TILE_SIZE + 1 }, (_, length) =>
      Array.from({ length: Math.max(0, size - length + 1) }, (_, shift) => allDigits(length) << shift),
    );
    return ({ cells }, digits) => keepToSets(cells, digits, runsByLength[cells.length]);
  },
  constrainAll(rule, grid, tiles) {
    tiles.noRepeats();
    tiles.filter(run.filter(rule, grid, true));
  },
  digitSet: () => (digits, size) => digits === allDigits(size) * (digits & -digits),
  check: (_rule, { digits }) =>
    [...digits].sort((a, b) => a - b).every((digit, index, sorted) => digit === sorted[0] + index),
};
