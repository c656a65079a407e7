import type { Cell } from '../puzzle/grid.ts';
import { allDigits, digitBit, type Digits, greatestDigit, leastDigit } from './digits.ts';
import { Filter } from './filter.ts';
import type { Model } from './model.ts';

type Ends = readonly [Cell, Cell];

const below = (digit: number): Digits => allDigits(Math.max(0, digit - 1));
const above = (digit: number): Digits => -1 << digit;

/** The inner cells' digits lie strictly between those of the ends. */
export function keepBetween(model: Model, ends: Ends, inner: readonly Cell[]): void {
  if (inner.length) model.prune(new Between([...ends, ...inner]));
}

/** The ends differ by at least `gap`, and no inner cell's digit equals one of them or lies between them. */
export function keepOutside(model: Model, ends: Ends, inner: readonly Cell[], gap: number): void {
  model.prune(new Outside([...ends, ...inner], gap));
}

/** Watches two ends and then the inner cells, and tries each digit as the lower end's. */
abstract class Ranged extends Filter {
  /** Gathered by `tryLow`: what the two ends may hold, and what any inner cell may. */
  protected readonly found = [0, 0, 0];

  /** The end at place `end` holds `low`, and the other end something greater. */
  protected abstract tryLow(masks: readonly number[], end: number, low: number): void;

  protected narrow(masks: number[]): boolean {
    const { found } = this;
    found[0] = found[1] = found[2] = 0;
    for (let end = 0; end < 2; end++) {
      for (let rest = masks[end]; rest; rest &= rest - 1) this.tryLow(masks, end, leastDigit(rest));
    }
    for (let at = 0; at < masks.length; at++) masks[at] &= found[Math.min(at, 2)];
    return found[0] !== 0;
  }
}

class Between extends Ranged {
  protected tryLow(masks: readonly number[], end: number, low: number): void {
    let highs = masks[1 - end];
    for (let at = 2; at < masks.length; at++) {
      const fitting = masks[at] & above(low);
      highs &= fitting && above(leastDigit(fitting));
    }
    if (!highs) return;
    this.found[end] |= digitBit(low);
    this.found[1 - end] |= highs;
    this.found[2] |= above(low) & below(greatestDigit(highs));
  }
}

class Outside extends Ranged {
  private readonly gap: number;

  constructor(cells: readonly Cell[], gap: number) {
    super(cells);
    this.gap = gap;
  }

  protected tryLow(masks: readonly number[], end: number, low: number): void {
    let highs = masks[1 - end] & above(low + this.gap - 1);
    for (let at = 2; at < masks.length; at++) {
      if (!(masks[at] & below(low))) highs &= below(greatestDigit(masks[at]));
    }
    if (!highs) return;
    this.found[end] |= digitBit(low);
    this.found[1 - end] |= highs;
    this.found[2] |= below(low) | above(leastDigit(highs));
  }
}
