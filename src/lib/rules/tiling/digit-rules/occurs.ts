import { timesWord } from '../../../english/words.ts';
import { digitBit, greatestDigit } from '../../../model/digits.ts';
import type { TileCases } from '../../../model/tile-demands.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { MAX_TILE_SIZE, type TileScope, type TileValue } from '../../../puzzle/ruleset.ts';
import { numberFaults } from '../common/faults.ts';
import { whole } from '../common/schemas.ts';
import type { DigitRulePart } from './part.ts';
import { sampleValue, solvedValue, valueFor, valueForm, valueSchema, valueWords } from './tile-value.ts';

export interface Occurs extends TileScope {
  readonly rule: 'occurs';
  readonly digit: TileValue;
  readonly times: number;
}

/** One case for each choice of the one or two cells that hold the digit. */
function holderCases({ digit, times }: Occurs, { size }: Grid): TileCases {
  const before = new Int32Array(size * size);
  return (tile, digits, visit) => {
    const { cells } = tile;
    const value = valueFor(digit, tile);
    const bit = value >= 1 && value <= size ? digitBit(value) : 0;
    for (let at = 0; at < cells.length; at++) before[at] = digits[cells[at]];
    for (let first = 0; first < cells.length; first++) {
      for (let last = first + times - 1; last < (times === 1 ? first + 1 : cells.length); last++) {
        for (let at = 0; at < cells.length; at++) {
          digits[cells[at]] = before[at] & (at === first || at === last ? bit : ~bit);
        }
        visit();
      }
    }
  };
}

export const occurs: DigitRulePart<Occurs> = {
  title: 'Repeated digit',
  initial: { rule: 'occurs', digit: 'size', times: 1 },
  fields: { digit: valueSchema, times: whole(0, MAX_TILE_SIZE) },
  distinct: false,
  sentence({ digit, times }, tile) {
    const named =
      digit === 'number'
        ? valueWords(digit)
        : `the digit ${digit === 'size' ? 'equal to ' : ''}${valueWords(digit)}`;
    return `Every ${tile} ${times ? `holds ${named} exactly ${timesWord(times)}` : `lacks ${named}`}.`;
  },
  form: (rule) => [
    ...valueForm('digit', 1, rule.digit, (digit) => ({ ...rule, digit })),
    typeof rule.digit === 'number' ? 'occurs exactly' : 'occurs as a digit exactly',
    {
      type: 'number',
      label: 'Times',
      value: rule.times,
      least: 0,
      most: MAX_TILE_SIZE,
      set: (times) => ({ ...rule, times }),
    },
    rule.times === 1 ? 'time.' : 'times.',
  ],
  faults: ({ digit, shapes }, subject, catalogue) =>
    digit === 'number' ? numberFaults(subject, catalogue, shapes) : [],
  filter:
    ({ digit, times }, { size }) =>
    (tile, digits) => {
      const value = valueFor(digit, tile);
      if (value < 1 || value > size) return times === 0;
      const bit = digitBit(value);
      let certain = 0;
      let possible = 0;
      for (const cell of tile.cells) {
        if (digits[cell] === bit) certain++;
        if (digits[cell] & bit) possible++;
      }
      if (certain > times || possible < times) return false;
      if (possible === times) {
        for (const cell of tile.cells) if (digits[cell] & bit) digits[cell] = bit;
      } else if (certain === times) {
        for (const cell of tile.cells) if (digits[cell] !== bit) digits[cell] &= ~bit;
      }
      return true;
    },
  digitSet({ digit, times }) {
    if (digit === 'number') return undefined;
    return (digits, size) => {
      const value = digit === 'size' ? size : digit;
      return (value <= greatestDigit(digits) && digits & digitBit(value) ? 1 : 0) === times;
    };
  },
  cases: (rule, grid) => (rule.times >= 1 && rule.times <= 2 ? holderCases(rule, grid) : undefined),
  check: ({ digit, times }, tile) =>
    tile.digits.filter((held) => held === solvedValue(digit, tile)).length === times,
  sample: (random, size) => ({
    rule: 'occurs',
    digit: sampleValue(random, size),
    times: random.pick([0, 1, 1, 2]),
  }),
};
