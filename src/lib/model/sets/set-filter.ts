import { atMostOneBit, lowestBit } from '../../engine/bits.ts';
import type { Variable } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Digits } from '../digits.ts';
import { Filter } from '../filter.ts';
import { mightHold } from './tables.ts';

/** Some cells hold exactly one of a list of digit sets. With a selector, its value says which list. */
export class SetFilter extends Filter {
  private readonly count: number;
  private readonly lists: readonly (readonly Digits[])[];

  constructor(cells: readonly Cell[], lists: readonly (readonly Digits[])[], selector?: Variable) {
    super(selector === undefined ? cells : [...cells, selector]);
    this.count = cells.length;
    this.lists = lists;
  }

  protected narrow(masks: number[]): boolean {
    const { count, lists } = this;
    let [somewhere, twice, placed] = [0, 0, 0];
    for (let at = 0; at < count; at++) {
      twice |= somewhere & masks[at];
      somewhere |= masks[at];
      if (atMostOneBit(masks[at])) placed |= masks[at];
    }
    let [possible, needed, selected] = [0, -1, 0];
    for (let rest = count < masks.length ? masks[count] : 1; rest; rest &= rest - 1) {
      const sets = lists[lowestBit(rest)];
      for (let index = 0; index < sets.length; index++) {
        const set = sets[index];
        if (set & ~somewhere || placed & ~set || !mightHold(masks, 0, count, set)) continue;
        possible |= set;
        needed &= set;
        selected |= rest & -rest;
      }
    }
    if (!selected) return false;
    if (count < masks.length) masks[count] = selected;
    for (let at = 0; at < count; at++) {
      const onlyHere = masks[at] & needed & ~twice;
      if (!atMostOneBit(onlyHere)) return false;
      masks[at] = onlyHere || masks[at] & possible;
    }
    return true;
  }
}
