import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, digitBit, type Digits, leastDigit } from '../digits.ts';
import { Filter } from '../filter.ts';
import type { Model } from '../model.ts';
import { mightHold, setsWithSum } from '../sets/tables.ts';

/** In a row or column, the first digit says how many digits, itself among them, add up to `sum`. */
export function firstDigitsSum(model: Model, cells: readonly Cell[], sum: number): void {
  model.prune(new FirstDigits(cells, sum));
}

class FirstDigits extends Filter {
  /** By the bit of the first digit, the sets that the counted cells can hold. */
  private readonly sets: readonly (readonly Digits[])[];
  private readonly allowed: number[];

  constructor(cells: readonly Cell[], sum: number) {
    super(cells);
    this.sets = cells.map((_, bit) =>
      setsWithSum(cells.length, bit + 1, sum).filter((set) => (set >> bit) & 1),
    );
    this.allowed = cells.slice();
  }

  protected narrow(masks: number[]): boolean {
    const { allowed } = this;
    const size = masks.length;
    for (let at = 0; at < size; at++) allowed[at] = 0;
    for (let rest = masks[0]; rest; rest &= rest - 1) {
      const count = leastDigit(rest);
      const sets = this.sets[count - 1];
      for (let index = 0; index < sets.length; index++) {
        const counted = sets[index] ^ digitBit(count);
        const others = sets[index] ^ allDigits(size);
        if (!mightHold(masks, 1, count, counted) || !mightHold(masks, count, size, others)) continue;
        allowed[0] |= digitBit(count);
        for (let at = 1; at < size; at++) allowed[at] |= at < count ? counted : others;
      }
    }
    for (let at = 0; at < size; at++) masks[at] &= allowed[at];
    return masks[0] !== 0;
  }
}
