import { lowestBit } from '../../engine/bits.ts';
import { type Variable, WORD_BITS } from '../../engine/literal.ts';
import { Filter } from '../filter.ts';

const highestBit = (mask: number): number => 31 - Math.clz32(mask);

/** The value that makes a term least. */
const boundOf = (mask: number, weight: number): number => (weight > 0 ? lowestBit(mask) : highestBit(mask));

/** Further than this from both bounds, a total can nearly always be met, and only the bounds are looked at. */
const WIDEST_SLACK = 9;

/**
 * The variables' values, counted from 0 and each times its weight, add up to a total. A `sign` of -1 turns the
 * equation round, so that what is said of lower bounds holds of upper ones.
 */
export class Equation extends Filter {
  private readonly weights: readonly number[];
  private readonly total: number;
  /** For each variable, the amounts by which those before it can exceed their bounds, as a mask. */
  private readonly reached: number[];

  constructor(variables: readonly Variable[], weights: readonly number[], total: number) {
    super(variables);
    this.weights = weights;
    this.total = total;
    this.reached = variables.slice();
  }

  protected narrow(masks: number[]): boolean {
    const below = this.slackOf(masks, 1);
    const above = this.slackOf(masks, -1);
    const slack = Math.min(below, above);
    if (slack < 0) return false;
    if (slack <= WIDEST_SLACK) return this.keepReachable(masks, slack === below ? 1 : -1, slack);
    for (let at = 0; at < masks.length; at++) {
      const weight = this.weights[at];
      masks[at] &= this.within(masks[at], weight, below) & this.within(masks[at], -weight, above);
    }
    return true;
  }

  /** Where bounds alone are at fault, cites one bound of each variable, and as weak a one as will do. */
  protected override generalise(target: Variable): void {
    const { watches, weights, roots, refuted } = this;
    const sign = this.slackOf(refuted, 1) < 0 ? 1 : -1;
    let spare = -1 - this.slackOf(refuted, sign);
    if (spare < 0) return;
    for (let at = 0; at < watches.length; at++) {
      if (watches[at] === target) continue;
      const weight = sign * weights[at];
      const bound = boundOf(refuted[at], weight);
      const cost = weight * (bound - boundOf(roots[at], weight));
      if (cost > spare) {
        refuted[at] = roots[at] & (weight > 0 ? -1 << bound : -1 >>> (31 - bound));
      } else {
        refuted[at] = roots[at];
        spare -= cost;
      }
    }
  }

  /** How far the total is above the least that the terms can add up to. */
  private slackOf(masks: readonly number[], sign: number): number {
    const { weights } = this;
    let slack = sign * this.total;
    for (let at = 0; at < masks.length; at++)
      slack -= sign * weights[at] * boundOf(masks[at], sign * weights[at]);
    return slack | 0;
  }

  /** The values that raise a term above its bound by no more than `slack`. */
  private within(mask: number, weight: number, slack: number): number {
    const steps = weight ? Math.floor(slack / Math.abs(weight)) : WORD_BITS;
    if (weight > 0) return (-1 >>> Math.max(0, 31 - lowestBit(mask) - steps)) | 0;
    return -1 << Math.max(0, highestBit(mask) - steps);
  }

  /** Keeps the values with which the terms can exceed their bounds by exactly `slack` in all. */
  private keepReachable(masks: number[], sign: number, slack: number): boolean {
    const { weights, reached } = this;
    let sums = 1;
    for (let at = 0; at < masks.length; at++) {
      const weight = sign * weights[at];
      const bound = boundOf(masks[at], weight);
      reached[at] = sums;
      let next = 0;
      for (let rest = masks[at]; rest; rest &= rest - 1) {
        const excess = weight * (lowestBit(rest) - bound);
        if (excess <= slack) next |= sums << excess;
      }
      sums = next & (-1 >>> (31 - slack));
    }
    let wanted = sums & (1 << slack);
    if (!wanted) return false;
    for (let at = masks.length - 1; at >= 0; at--) {
      const weight = sign * weights[at];
      const bound = boundOf(masks[at], weight);
      let next = 0;
      for (let rest = masks[at]; rest; rest &= rest - 1) {
        const excess = weight * (lowestBit(rest) - bound);
        const before = excess <= slack ? (wanted >> excess) & reached[at] : 0;
        if (before) next |= before;
        else masks[at] ^= rest & -rest;
      }
      wanted = next;
    }
    return true;
  }
}
