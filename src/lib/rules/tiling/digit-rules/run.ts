import { allDigits } from '../../../model/digits.ts';
import { MAX_TILE_SIZE, type TileScope } from '../../../puzzle/ruleset.ts';
import { keepToSets } from '../../../model/sets/keep-to-sets.ts';
import type { DigitRulePart } from './part.ts';

export interface Run extends TileScope {
  readonly rule: 'run';
}

export const run: DigitRulePart<Run> = {
  title: 'Unbroken run',
  initial: { rule: 'run' },
  fields: {},
  distinct: true,
  sentence: (_rule, tile) =>
    `Every ${tile} holds a run of consecutive digits, in any order and without repeats.`,
  form: () => ['the digits form an unbroken run, in any order.'],
  faults: () => [],
  filter(_rule, { size }) {
    const runsByLength = Array.from({ length: MAX_TILE_SIZE + 1 }, (_, length) =>
      Array.from({ length: Math.max(0, size - length + 1) }, (_, shift) => allDigits(length) << shift),
    );
    return ({ cells }, digits) => keepToSets(cells, digits, runsByLength[cells.length] ?? []);
  },
  constrainAll(rule, grid, tiles) {
    tiles.noRepeats();
    tiles.filter(run.filter(rule, grid, true));
  },
  digitSet: () => (digits, size) => digits === allDigits(size) * (digits & -digits),
  check: (_rule, { digits }) =>
    [...digits].sort((a, b) => a - b).every((digit, index, sorted) => digit === sorted[0] + index),
  sample: () => ({ rule: 'run' }),
};
