import type { Cell } from '../puzzle/grid.ts';
import { digitBit, type Digits } from './digits.ts';
import { Filter } from './filter.ts';
import type { Model } from './model.ts';

/** Each of the digits is in one of a few cells. One that is listed twice is in two. */
export function contain(model: Model, cells: readonly Cell[], digits: readonly number[]): void {
  const peers = model.sight.seenByAll(cells);
  for (const digit of new Set(digits)) {
    model.problem.clause(cells.map((cell) => model.holds(cell, digit)));
    for (const peer of peers) model.allow(peer, ~digitBit(digit));
  }
  if (digits.length > 1) model.prune(new Containing(cells, digits.map(digitBit)));
}

/** Tries every way to give each digit a cell of its own. */
class Containing extends Filter {
  private readonly wanted: readonly Digits[];
  private readonly allowed: number[];

  constructor(cells: readonly Cell[], wanted: readonly Digits[]) {
    super(cells);
    this.wanted = wanted;
    this.allowed = cells.slice();
  }

  protected narrow(masks: number[]): boolean {
    const { allowed } = this;
    for (let at = 0; at < masks.length; at++) allowed[at] = 0;
    if (!this.place(masks, 0, 0)) return false;
    for (let at = 0; at < masks.length; at++) masks[at] &= allowed[at];
    return true;
  }

  /** Whether the digits from `next` on can be placed in the cells that are not `taken`. */
  private place(masks: number[], next: number, taken: number): boolean {
    const { wanted, allowed } = this;
    const done = next === wanted.length;
    let possible = done;
    for (let at = 0; at < masks.length; at++) {
      if ((taken >> at) & 1) continue;
      if (done) {
        allowed[at] = -1;
      } else if (masks[at] & wanted[next] && this.place(masks, next + 1, taken | (1 << at))) {
        allowed[at] |= wanted[next];
        possible = true;
      }
    }
    return possible;
  }
}
