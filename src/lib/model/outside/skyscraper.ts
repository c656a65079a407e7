import type { Cell } from '../../puzzle/grid.ts';
import { digitBit, type Digits, greatestDigit } from '../digits.ts';
import { Filter } from '../filter.ts';
import type { Model } from '../model.ts';

/** In a row or column, `count` digits are greater than all before them. */
export function countHighs(model: Model, cells: readonly Cell[], count: number): void {
  model.prune(new Skyline(cells, count));
}

/** The digits above the least of some, and those below the greatest. Of no digits, none. */
const aboveLeast = (digits: Digits): Digits => -(digits & -digits) << 1;
const belowGreatest = (digits: Digits): Digits => digits && digitBit(greatestDigit(digits)) - 1;

/** Walks the line forwards and then backwards, knowing at each cell how many highs were met, and the last of them. */
class Skyline extends Filter {
  private readonly count: number;
  /** At `cell * count + highs - 1`: what the last high can be, after that cell and that many highs. */
  private readonly peaks: number[];

  constructor(cells: readonly Cell[], count: number) {
    super(cells);
    this.count = count;
    this.peaks = new Array<number>(cells.length * count).fill(0);
  }

  protected narrow(masks: number[]): boolean {
    const { count, peaks } = this;
    const last = masks.length - 1;
    for (let seen = 0; seen < count; seen++) peaks[seen] = seen ? 0 : masks[0];
    for (let at = 1; at <= last; at++) {
      // The peak hides this cell's digit, and is the greatest of `at + 1` different digits.
      const hiding = aboveLeast(masks[at]) & (-1 << at);
      for (let seen = 0, state = at * count; seen < count; seen++, state++) {
        const risen = seen ? masks[at] & aboveLeast(peaks[state - count - 1]) : 0;
        peaks[state] = (peaks[state - count] & hiding) | risen;
      }
    }

    // From here on, `peaks` keeps only what also leads to the right end.
    for (let seen = 0; seen < count - 1; seen++) peaks[last * count + seen] = 0;
    if (!peaks[last * count + count - 1]) return false;
    for (let at = last; at > 0; at--) {
      const hiding = aboveLeast(masks[at]);
      let allowed = 0;
      for (let seen = 0, state = at * count; seen < count; seen++, state++) {
        const before = peaks[state - count];
        const stayed = before & peaks[state] & hiding;
        const risen = seen < count - 1 ? masks[at] & peaks[state + 1] & aboveLeast(before) : 0;
        allowed |= belowGreatest(stayed) | risen;
        peaks[state - count] = stayed | (before & belowGreatest(risen));
      }
      masks[at] &= allowed;
    }
    masks[0] &= peaks[0];
    return true;
  }
}
