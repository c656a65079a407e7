import * as v from 'valibot';
import type { Random } from '../../../engine/random.ts';
import type { DigitPairTest } from '../../../model/tile-demands.ts';
import type { Comparison } from '../../../puzzle/ruleset.ts';
import { choice, type Form } from './form.ts';
import { whole } from './schemas.ts';

const MEASURES = ['difference', 'sum', 'ratio'] as const;
const TESTS = ['exactly', 'not', 'at-least', 'at-most'] as const;
const GREATEST_AMOUNT = 32;

export const comparisonSchema: v.GenericSchema<unknown, Comparison> = v.strictObject({
  of: v.picklist(MEASURES),
  is: v.picklist(TESTS),
  value: whole(0, GREATEST_AMOUNT),
});

export const comparisonFaults = (subject: string, { of, value }: Comparison): string[] =>
  of === 'ratio' && value < 1 ? [`${subject} has a ratio below 1.`] : [];

/** `where` tells two sets of fields apart for a screen reader. */
export function comparisonForm<Part>(
  where: string,
  comparison: Comparison,
  set: (comparison: Comparison) => Part,
): Form<Part> {
  return [
    choice(
      `Measure ${where}`,
      comparison.of,
      { difference: 'difference', sum: 'sum', ratio: 'ratio' },
      (of) => set({ ...comparison, of }),
    ),
    'is',
    choice(
      `Comparison ${where}`,
      comparison.is,
      { exactly: 'exactly', not: 'not', 'at-least': 'at least', 'at-most': 'at most' },
      (is) => set({ ...comparison, is }),
    ),
    {
      type: 'number',
      label: `Amount ${where}`,
      value: comparison.value,
      least: 0,
      most: GREATEST_AMOUNT,
      set: (value) => set({ ...comparison, value }),
    },
  ];
}

export function sampleComparison(random: Random, size: number): Comparison {
  const [of, is] = [random.pick(MEASURES), random.pick(TESTS)];
  return { of, is, value: of === 'sum' ? 3 + random.below(size) : 1 + random.below(size - 1) };
}

/** Finishes a sentence that begins "the digits". */
export function comparisonWords({ of, is, value }: Comparison): string {
  const amount = is === 'at-least' ? `at least ${value}` : is === 'at-most' ? `at most ${value}` : `${value}`;
  const not = is === 'not';
  if (of === 'sum') return `${not ? 'do not ' : ''}add up to ${amount}`;
  if (of === 'ratio') {
    const bound = is === 'at-least' ? 'at least ' : is === 'at-most' ? 'at most ' : '';
    return `are ${not ? 'not ' : ''}in a ratio of ${bound}${value} to 1`;
  }
  if (value === 1 && (not || is === 'exactly')) return `are ${not ? 'not ' : ''}consecutive`;
  return `${not ? 'do not ' : ''}differ by ${amount}`;
}

/** The comparison as the model is told it. */
export function comparisonTest({ of, is, value }: Comparison): DigitPairTest {
  const excess: (a: number, b: number) => number = {
    difference: (a: number, b: number) => Math.max(a - b, b - a) - value,
    sum: (a: number, b: number) => a + b - value,
    ratio: (a: number, b: number) => Math.max(a - value * b, b - value * a),
  }[of];
  const signs = { exactly: [0], not: [-1, 1], 'at-least': [0, 1], 'at-most': [-1, 0] }[is];
  return (a, b) => signs.includes(Math.sign(excess(a, b)));
}

/** The comparison as the plain checks test it. */
export function comparisonHolds({ of, is, value }: Comparison, a: number, b: number): boolean {
  const [small, large] = a < b ? [a, b] : [b, a];
  const measure = of === 'sum' ? small + large : of === 'ratio' ? large / small : large - small;
  if (is === 'at-least') return measure >= value;
  if (is === 'at-most') return measure <= value;
  return is === 'exactly' ? measure === value : measure !== value;
}
