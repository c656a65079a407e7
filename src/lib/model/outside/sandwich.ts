import type { Variable } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, digitBit, type Digits } from '../digits.ts';
import { Filter } from '../filter.ts';
import type { Model } from '../model.ts';
import { mightHold, setsWithSum } from '../sets/tables.ts';

/** In a row or column, the digits between the least and the greatest add up to `sum`. */
export function sandwichSum(model: Model, cells: readonly Cell[], sum: number): void {
  model.prune(new Sandwich(cells, sum));
}

class Sandwich extends Filter {
  private readonly crusts: Digits;
  /** By their number of cells, the sets of digits that can be the filling. */
  private readonly fillings: readonly (readonly Digits[])[];
  private readonly allowed: number[];

  constructor(cells: readonly Cell[], sum: number) {
    super(cells);
    const size = cells.length;
    this.crusts = digitBit(1) | digitBit(size);
    this.fillings = cells.map((_, count) =>
      setsWithSum(size, count, sum).filter((set) => !(set & this.crusts)),
    );
    this.allowed = cells.slice();
  }

  protected narrow(masks: number[]): boolean {
    const { allowed, crusts } = this;
    for (let at = 0; at < masks.length; at++) allowed[at] = 0;
    for (let first = 0; first < masks.length; first++) {
      if (!(masks[first] & crusts)) continue;
      for (let last = first + 1; last < masks.length; last++) {
        if (masks[last] & crusts && ((masks[first] | masks[last]) & crusts) === crusts)
          this.tryCrusts(masks, first, last);
      }
    }
    for (let at = 0; at < masks.length; at++) masks[at] &= allowed[at];
    return masks[0] !== 0;
  }

  /** Often it matters only whether a cell is a crust, and a reason that says no more serves for both of them. */
  protected override generalise(target: Variable): void {
    const { watches, refuted, crusts } = this;
    super.generalise(target);
    for (let at = 0; at < watches.length; at++) {
      if (watches[at] !== target) this.widen(at, refuted[at] & ~crusts ? ~crusts : crusts);
    }
  }

  private tryCrusts(masks: readonly number[], first: number, last: number): void {
    const { allowed, crusts } = this;
    const fillings = this.fillings[last - first - 1];
    let [inside, outside] = [0, 0];
    for (let index = 0; index < fillings.length; index++) {
      if (!mightHold(masks, first + 1, last, fillings[index])) continue;
      const others = allDigits(masks.length) & ~crusts & ~fillings[index];
      let [covered, fits] = [0, true];
      for (let at = 0; fits && at < masks.length; at++) {
        if (at >= first && at <= last) continue;
        fits = (masks[at] & others) !== 0;
        covered |= masks[at];
      }
      if (!fits || others & ~covered) continue;
      inside |= fillings[index];
      outside |= others;
    }
    if (!(inside | outside)) return;
    for (let at = 0; at < masks.length; at++) {
      allowed[at] |= at < first || at > last ? outside : at > first && at < last ? inside : crusts;
    }
  }
}
