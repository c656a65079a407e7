import { lowestBit } from '../../engine/bits.ts';
import type { Variable } from '../../engine/literal.ts';
import { Filter } from '../filter.ts';

const highestBit = (mask: number): number => 31 - Math.clz32(mask);

/** The widest gap between a total and its bound for which every partial sum fits in a word. */
const WIDEST_SLACK = 30;

/** The variables' values, counted from 0 and each times its weight, add up to a total. */
export class Equation extends Filter {
  private readonly weights: readonly number[];
  private readonly total: number;
  /** For each variable, the amounts by which those before it can exceed their bound, as a mask. */
  private readonly reached: number[];

  constructor(variables: readonly Variable[], weights: readonly number[], total: number) {
    super(variables);
    this.weights = weights;
    this.total = total;
    this.reached = variables.slice();
  }

  protected narrow(masks: number[]): boolean {
    const { weights, total } = this;
    let [least, most] = [0, 0];
    for (let at = 0; at < masks.length; at++) {
      const low = weights[at] * lowestBit(masks[at]);
      const high = weights[at] * highestBit(masks[at]);
      least += Math.min(low, high);
      most += Math.max(low, high);
    }
    if (total < least || total > most) return false;
    // Work from the nearer bound. The further one can cut off no value that the nearer leaves.
    const sign = total - least <= most - total ? 1 : -1;
    const slack = Math.min(total - least, most - total);
    return slack > WIDEST_SLACK || this.keepReachable(masks, sign, slack);
  }

  /** Keeps the values with which the variables can exceed their bounds by `slack` in all. */
  private keepReachable(masks: number[], sign: number, slack: number): boolean {
    const { weights, reached } = this;
    let sums = 1;
    for (let at = 0; at < masks.length; at++) {
      const weight = sign * weights[at];
      const bound = weight > 0 ? lowestBit(masks[at]) : highestBit(masks[at]);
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
      const bound = weight > 0 ? lowestBit(masks[at]) : highestBit(masks[at]);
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
