import { atMostOneBit, lowestBit } from '../../engine/bits.ts';
import type { Variable } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Digits } from '../digits.ts';
import { Filter } from '../filter.ts';

/** Some cells hold exactly one of a list of digit sets. With a selector, its value says which list. */
export class SetFilter extends Filter {
  private readonly count: number;
  private readonly lists: readonly (readonly Digits[])[];
  private readonly allowed: number[];

  constructor(cells: readonly Cell[], lists: readonly (readonly Digits[])[], selector?: Variable) {
    super(selector === undefined ? cells : [...cells, selector]);
    this.count = cells.length;
    this.lists = lists;
    this.allowed = cells.slice();
  }

  protected narrow(masks: number[]): boolean {
    const { count, allowed } = this;
    for (let at = 0; at < count; at++) allowed[at] = 0;
    const selected = this.trySets(masks, false);
    for (let at = 0; at < count; at++) masks[at] &= allowed[at];
    if (count < masks.length) masks[count] = selected;
    return selected !== 0;
  }

  protected override admits(masks: number[]): boolean {
    return this.trySets(masks, true) !== 0;
  }

  /** The selector's values that have a set which fits, or only the first of them. */
  private trySets(masks: readonly number[], firstWillDo: boolean): number {
    const { count, lists, allowed } = this;
    let somewhere = 0;
    let placed = 0;
    for (let at = 0; at < count; at++) {
      somewhere |= masks[at];
      if (atMostOneBit(masks[at])) placed |= masks[at];
    }
    let selected = 0;
    for (let rest = count < masks.length ? masks[count] : 1; rest; rest &= rest - 1) {
      const sets = lists[lowestBit(rest)];
      for (let index = 0; index < sets.length; index++) {
        const set = sets[index];
        if ((set & ~somewhere) | (placed & ~set)) continue;
        // Within this set: the digits that a cell has no choice but to take, and those that two cells could.
        let taken = 0;
        let once = 0;
        let twice = 0;
        let at = 0;
        for (; at < count; at++) {
          const digits = masks[at] & set;
          if (atMostOneBit(digits)) {
            if (!(digits & ~taken)) break;
            taken |= digits;
          }
          twice |= once & digits;
          once |= digits;
        }
        if (at < count) continue;
        selected |= rest & -rest;
        if (firstWillDo) return selected;
        for (at = 0; at < count; at++) {
          const digits = masks[at] & set;
          allowed[at] |= atMostOneBit(digits) ? digits : digits & ~twice || digits & ~taken;
        }
      }
    }
    return selected;
  }
}
