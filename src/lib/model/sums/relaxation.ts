import { listDigits } from '../digits.ts';
import type { Model } from '../model.ts';
import type { RelatedPair } from '../pairs.ts';
import type { Sum } from './sum.ts';

/** The most that one step may tilt a sum's cells, or they would swing to and fro. */
const STEEPEST = 0.5;
const FEW_PARTNERS = 2;
/** Keeps a share from running down to 0, from which no factor would bring it back. */
const LEAST = 1e-100;

/** Far above the rounding errors in adding up a few thousand numbers, as a share of their size. */
const MARGIN = 1e-10;
/** How many times its own length a drift may be followed. */
const FARTHEST = 64;

/** A sum of rules, each times a factor: the `weights` of a solution's digits come to at least `bound`. */
export interface Combination {
  readonly factors: Float64Array;
  readonly weights: Float64Array;
  readonly bound: number;
}

/** Of the `takers`, as many hold as of the `givers` and `total` together, or if not `exact` no more. */
interface Count {
  readonly takers: readonly number[];
  readonly givers: readonly number[];
  readonly total: number;
  readonly exact: boolean;
}

/**
 * The puzzle's linear rules, with each cell allowed to be a mixture of digits. `shares[cell * size + value]` is how much of
 * a digit it has. Each round scales the shares to meet each rule in turn, and notes by what: that is the rule's multiplier.
 */
export class Relaxation {
  readonly shares: Float64Array;
  /** As logarithms: for each count, and then for each sum. */
  readonly multipliers: Float64Array;
  readonly size: number;
  private readonly counts: readonly Count[];
  /** Count `c` has its takers from `starts[2 * c]` on, and its givers from `starts[2 * c + 1]`. */
  private readonly starts: Int32Array;
  private readonly members: Int32Array;
  private readonly sums: readonly Sum[];

  constructor({ size, grid, distinctGroups }: Model, sums: readonly Sum[], pairs: readonly RelatedPair[]) {
    const values = Array.from({ length: size }, (_, value) => value);
    const once = distinctGroups.flatMap(({ cells }) =>
      values.map((value): Count => ({
        takers: cells.map((cell) => cell * size + value),
        givers: [],
        total: 1,
        exact: cells.length === size,
      })),
    );
    // A digit with few partners needs one of them in the other cell.
    const partnered = pairs.flatMap(({ a, b, table }) =>
      [table, table.flipped].flatMap(({ partners }, side) =>
        values
          .filter((value) => partners[value] && listDigits(partners[value]).length <= FEW_PARTNERS)
          .map((value): Count => ({
            takers: [(side ? b : a) * size + value],
            givers: listDigits(partners[value]).map((digit) => (side ? a : b) * size + digit - 1),
            total: 0,
            exact: false,
          })),
      ),
    );
    this.size = size;
    this.sums = sums;
    this.counts = [...once, ...partnered];
    const lists = this.counts.flatMap(({ takers, givers }) => [takers, givers]);
    this.members = Int32Array.from(lists.flat());
    this.starts = new Int32Array(lists.length + 1);
    lists.forEach(({ length }, at) => (this.starts[at + 1] = this.starts[at] + length));
    this.shares = new Float64Array(grid.cells.length * size).fill(1 / size);
    this.multipliers = new Float64Array(this.counts.length + sums.length);
  }

  round(): void {
    const { shares, size } = this;
    for (let first = 0; first < shares.length; first += size) {
      let total = LEAST;
      for (let at = first; at < first + size; at++) total += shares[at];
      const factor = 1 / total;
      for (let at = first; at < first + size; at++)
        shares[at] = shares[at] < LEAST ? shares[at] && LEAST : shares[at] * factor;
    }
    for (let count = 0; count < this.counts.length; count++) this.meetCount(count);
    for (let sum = 0; sum < this.sums.length; sum++) this.meetSum(sum);
  }

  /** Takes the shares from lost digits. If some have come back, starts afresh and says so. */
  keepTo(live: Int32Array): boolean {
    const { shares, size } = this;
    const isLive = (at: number): number => (live[Math.floor(at / size)] >> (at % size)) & 1;
    const isWider = shares.some((share, at) => !share && isLive(at));
    if (isWider) this.multipliers.fill(0);
    shares.forEach((share, at) => (shares[at] = isLive(at) * (isWider ? 1 : share)));
    return isWider;
  }

  /** Goes further the way of a combination, for as long as that helps. Rounds alone creep there. */
  goOn({ factors, weights, bound }: Combination): void {
    const { shares, size, multipliers } = this;
    const steps = weights.map((weight, at) => (shares[at] ? Math.exp(weight) : 0));
    const next = shares.slice();
    // The height is the dual objective, which each step of a round also lowers.
    let [best, length] = [Infinity, 0];
    for (let tried = 0; tried <= FARTHEST; tried += tried || 1) {
      let height = -tried * bound;
      for (let first = 0; first < next.length; first += size) {
        let whole = 0;
        for (let at = first; at < first + size; at++) whole += next[at];
        height += Math.log(whole);
      }
      if (!(height < best && height > -Infinity)) break;
      [best, length] = [height, tried];
      shares.set(next);
      for (let at = 0; at < next.length; at++) {
        if (tried > 1) steps[at] *= steps[at];
        if (next[at]) next[at] = Math.max(next[at] * steps[at], Number.MIN_VALUE);
      }
    }
    factors.forEach((factor, at) => (multipliers[at] += length * factor));
  }

  /** Adds up the rules, each times what its multiplier has gained. Any numbers would give a true rule, so no error in the rounds can make it false. */
  since(earlier: Float64Array): Combination {
    const { counts, size, starts, members } = this;
    const factors = this.multipliers.map((now, at) => now - earlier[at]);
    const weights = new Float64Array(this.shares.length);
    let [bound, magnitude] = [0, 1];
    counts.forEach(({ total, exact }, count) => {
      const factor = exact ? factors[count] : (factors[count] = Math.min(factors[count], 0));
      for (let at = starts[2 * count]; at < starts[2 * count + 2]; at++)
        weights[members[at]] += at < starts[2 * count + 1] ? factor : -factor;
      bound += factor * total;
      magnitude += Math.abs(factor) * size;
    });
    this.sums.forEach((sum, at) => {
      const factor = factors[counts.length + at];
      sum.cells.forEach((cell, place) => {
        for (let value = 0; value < size; value++)
          weights[cell * size + value] += factor * sum.weights[place] * (value + 1);
      });
      bound += factor * sum.total;
      magnitude +=
        Math.abs(factor) *
        sum.weights.reduce((all, weight) => all + Math.abs(weight) * size, Math.abs(sum.total));
    });
    return { factors, weights, bound: bound - MARGIN * magnitude };
  }

  private meetCount(count: number): void {
    const { shares, members, starts, multipliers } = this;
    const [first, middle, end] = [starts[2 * count], starts[2 * count + 1], starts[2 * count + 2]];
    let [taken, given] = [LEAST, LEAST];
    for (let at = first; at < middle; at++) taken += shares[members[at]];
    for (let at = middle; at < end; at++) given += shares[members[at]];
    let factor = middle === end ? 1 / taken : Math.sqrt(given / taken);
    if (!this.counts[count].exact) {
      // A limit only ever pushes down, and lets go when it is no longer reached.
      if (factor >= 1 && multipliers[count] >= 0) return;
      if (factor > 1) factor = Math.min(factor, Math.exp(-multipliers[count]));
    }
    multipliers[count] += Math.log(factor);
    for (let at = first; at < middle; at++) shares[members[at]] *= factor;
    for (let at = middle; at < end; at++) shares[members[at]] /= factor;
  }

  /** Tilts its cells towards high or low digits, by one step of Newton's method. */
  private meetSum(sum: number): void {
    const { shares, size } = this;
    const { cells, weights, total } = this.sums[sum];
    let [mean, variance, heaviest] = [0, 1e-9, 1];
    for (let place = 0; place < cells.length; place++) {
      let [whole, first, second] = [LEAST, 0, 0];
      for (let digit = 1, at = cells[place] * size; digit <= size; digit++, at++) {
        whole += shares[at];
        first += shares[at] * digit;
        second += shares[at] * digit * digit;
      }
      mean += (weights[place] * first) / whole;
      variance += weights[place] ** 2 * Math.max(0, second / whole - (first / whole) ** 2);
      heaviest = Math.max(heaviest, Math.abs(weights[place]));
    }
    const tilt = Math.max(-STEEPEST / heaviest, Math.min(STEEPEST / heaviest, (total - mean) / variance));
    this.multipliers[this.counts.length + sum] += tilt;
    const usual = Math.exp(tilt);
    for (let place = 0; place < cells.length; place++) {
      const step = weights[place] === 1 ? usual : usual ** weights[place];
      const first = cells[place] * size;
      let whole = LEAST;
      for (let at = first, factor = 1; at < first + size; at++, factor *= step) whole += shares[at] *= factor;
      whole = 1 / whole;
      for (let at = first; at < first + size; at++) shares[at] *= whole;
    }
  }
}
