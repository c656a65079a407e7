import * as v from 'valibot';
import { countBits } from '../../../engine/bits.ts';
import { type Digits, digitBit, greatestDigit, leastDigit, listDigits } from '../../../model/digits.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { MAX_TILE_SIZE, type TileScope, type TileValue } from '../../../puzzle/ruleset.ts';
import { numberFaults } from '../common/faults.ts';
import { choice } from '../common/form.ts';
import { totalOf } from '../common/solved-tile.ts';
import { keepToSets } from '../../../model/sets/keep-to-sets.ts';
import type { DigitRulePart } from './part.ts';
import { sampleValue, solvedValue, valueFor, valueForm, valueSchema, valueWords } from './tile-value.ts';

const TESTS = ['equal', 'not-equal', 'divisible', 'not-divisible'] as const;

export interface Sum extends TileScope {
  readonly rule: 'sum';
  readonly is: (typeof TESTS)[number];
  readonly value: TileValue;
}

/** Up to this side of grid a tile has at most 252 sets of different digits, few enough to try each. */
const SETS_UP_TO = 10;

const VERBS = {
  equal: 'equals',
  'not-equal': 'does not equal',
  divisible: 'is divisible by',
  'not-divisible': 'is not divisible by',
};

/** For each total, the least one from there on that the rule allows. */
function allowedTotals(is: Sum['is'], value: number, size: number): Int16Array {
  const beyond = size ** 3 + 1;
  const named = new Set([value]);
  if (value && is.endsWith('divisible'))
    for (let total = value; total < beyond; total += value) named.add(total);
  const next = new Int16Array(beyond + 1).fill(beyond);
  for (let total = beyond - 1; total >= 0; total--) {
    next[total] = named.has(total) === is.startsWith('not') ? next[total + 1] : total;
  }
  return next;
}

/** The sets of different digits with an allowed total, by their number of digits. */
function allowedSets(next: Int16Array, size: number): Digits[][] {
  const sets = Array.from({ length: MAX_TILE_SIZE + 1 }, (): Digits[] => []);
  for (let set = 1; set < 1 << size; set++) {
    const total = listDigits(set).reduce((sum, digit) => sum + digit);
    if (next[total] === total) sets[countBits(set)].push(set);
  }
  return sets;
}

/** Both tables go by value, and are filled when a tile first brings that value. */
interface Tables {
  readonly totals: Int16Array[];
  readonly sets: Digits[][][];
}

const tables = new Map<string, Tables>();

function tablesFor(is: Sum['is'], size: number): Tables {
  const key = `${is} ${size}`;
  const found = tables.get(key) ?? { totals: [], sets: [] };
  tables.set(key, found);
  return found;
}

/** Keeps the digits that leave an allowed total between the least and the most that the other cells can add. */
function keepInReach(cells: readonly Cell[], digits: Int32Array, next: Int16Array): boolean {
  let low = 0;
  let high = 0;
  for (const cell of cells) {
    low += leastDigit(digits[cell]);
    high += greatestDigit(digits[cell]);
  }
  for (const cell of cells) {
    const othersLow = low - leastDigit(digits[cell]);
    const othersHigh = high - greatestDigit(digits[cell]);
    for (let rest = digits[cell]; rest; rest &= rest - 1) {
      const digit = leastDigit(rest);
      if (next[othersLow + digit] > othersHigh + digit) digits[cell] &= ~digitBit(digit);
    }
    if (!digits[cell]) return false;
  }
  return true;
}

export const sum: DigitRulePart<Sum> = {
  title: 'Sum',
  initial: { rule: 'sum', is: 'divisible', value: 'size' },
  fields: { is: v.picklist(TESTS), value: valueSchema },
  distinct: false,
  sentence: ({ is, value }, tile) => `Every ${tile} has a digit sum that ${VERBS[is]} ${valueWords(value)}.`,
  form: (rule) => [
    'the sum',
    choice('Test of the sum', rule.is, VERBS, (is) => ({ ...rule, is })),
    ...valueForm('number', rule.is.endsWith('equal') ? 10 : 2, rule.value, (value) => ({ ...rule, value })),
  ],
  faults: ({ value, shapes }, subject, catalogue) =>
    value === 'number' ? numberFaults(subject, catalogue, shapes) : [],
  filter({ is, value }, { size }, distinct) {
    const { totals, sets } = tablesFor(is, size);
    return (tile, digits) => {
      const target = valueFor(value, tile);
      const next = (totals[target] ??= allowedTotals(is, target, size));
      if (!distinct || size > SETS_UP_TO) return keepInReach(tile.cells, digits, next);
      return keepToSets(
        tile.cells,
        digits,
        (sets[target] ??= allowedSets(next, size))[tile.cells.length] ?? [],
      );
    };
  },
  digitSet({ is, value }) {
    if (value === 'number') return undefined;
    return (digits, size) => {
      const target = value === 'size' ? size : value;
      let total = 0;
      for (let rest = digits; rest; rest &= rest - 1) total += leastDigit(rest);
      return (is.endsWith('divisible') ? total % target === 0 : total === target) !== is.startsWith('not');
    };
  },
  check({ is, value }, tile) {
    const [total, target] = [totalOf(tile), solvedValue(value, tile)];
    if (is === 'equal') return total === target;
    if (is === 'not-equal') return total !== target;
    return is === 'divisible' ? total % target === 0 : total % target !== 0;
  },
  sample(random, size) {
    const is = random.pick(TESTS);
    return { rule: 'sum', is, value: sampleValue(random, is.endsWith('equal') ? 2 * size : 3) };
  },
};
