import type { Cell } from '../../puzzle/grid.ts';
import { digitBit, greatestDigit, leastDigit } from '../digits.ts';
import { Filter } from '../filter.ts';
import type { Model } from '../model.ts';

/** The digits of `cells` add up to no more than those of `bound` do, plus `extra`. */
export function sumAtMost(model: Model, cells: readonly Cell[], bound: readonly Cell[], extra = 0): void {
  const all = [...cells, ...bound];
  const sees = all.map((cell, at) =>
    all
      .slice(0, at)
      .flatMap((other, before) => (other !== cell && model.sight.sees(cell, other) ? before : [])),
  );
  if (cells.length) model.prune(new AtMost(all, cells.length, extra, sees));
}

/** Keeps each digit that is part of a filling which is small enough, and repeats nothing where cells see each other. */
class AtMost extends Filter {
  /** So many of the watched cells are added, and the rest are taken away. */
  private readonly added: number;
  private readonly most: number;
  /** By place, the earlier places that hold other digits. */
  private readonly sees: readonly (readonly number[])[];

  constructor(cells: readonly Cell[], added: number, most: number, sees: AtMost['sees']) {
    super(cells);
    this.added = added;
    this.most = most;
    this.sees = sees;
  }

  protected narrow(masks: number[]): boolean {
    const kept = masks.map(() => 0);
    for (let at = 0; at < masks.length; at++) {
      for (let rest = masks[at] & ~kept[at]; rest; rest &= rest - 1)
        this.filling(masks.with(at, rest & -rest))?.forEach((bit, place) => (kept[place] |= bit));
      if (!(masks[at] = kept[at])) return false;
    }
    return true;
  }

  protected override admits(masks: number[]): boolean {
    return this.filling(masks) !== undefined;
  }

  private filling(masks: readonly number[]): number[] | undefined {
    const { added, sees } = this;
    if (masks.includes(0)) return undefined;
    const best = (mask: number, at: number): number => (at < added ? leastDigit(mask) : greatestDigit(mask));
    const term = (digit: number, at: number): number => (at < added ? digit : -digit);
    const bits: number[] = [];
    const fill = (at: number, slack: number): boolean => {
      if (at === masks.length) return true;
      let rest = sees[at].reduce((mask, before) => mask & ~bits[before], masks[at]);
      for (; rest; rest &= ~bits[at]) {
        const digit = best(rest, at);
        const left = slack - Math.abs(digit - best(masks[at], at));
        if (left < 0) break;
        bits[at] = digitBit(digit);
        if (fill(at + 1, left)) return true;
      }
      return false;
    };
    const slack = masks.reduce((left, mask, at) => left - term(best(mask, at), at), this.most);
    return fill(0, slack) ? bits : undefined;
  }
}
