import type { DigitPairTest } from '../../model/tiling/demands.ts';
import type { Comparison } from '../../puzzle/ruleset.ts';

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
