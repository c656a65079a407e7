import { atMostOneBit } from '../../engine/bits.ts';
import type { Pruner } from '../../engine/pruner.ts';
import { Filter } from '../filter.ts';
import { Model } from '../model.ts';
import type { Sourced } from '../origin.ts';
import { RunningSum } from './running-sum.ts';
import { houseSums, type Sum } from './sum.ts';

export interface Leftover extends Sourced {
  readonly pruner: Pruner;
}

/**
 * The law of leftovers. The first few rows or columns hold the same digits as any equal number of regions, so
 * their cells outside those regions match the regions' cells that stick out. It only adds speed.
 */
export function lawOfLeftovers({ grid, size, regions, distinctGroups }: Model): Leftover[] {
  if (regions === grid.boxes) return [];
  const among = (lists: Model['regions']): Sum[] =>
    houseSums(
      distinctGroups.filter(({ cells }) => lists.includes(cells)),
      size,
    );
  const houses = among(regions);
  const running = new RunningSum(grid.cells);
  const found: Leftover[] = [];
  for (const lines of [among(grid.rows), among(grid.columns)]) {
    for (let count = 1; count < size; count++) {
      running.clear();
      for (const line of lines.slice(0, count)) running.add(line, 1);
      running.shortenBy(houses);
      const { cells, weights, total, origin } = running.toSum();
      // A total of 0 means as many regions as lines.
      if (total !== 0 || cells.length === 0 || cells.length > size) continue;
      const halves = [1, -1].flatMap((side) => cells.filter((_, at) => weights[at] === side));
      found.push({ origin, pruner: new SameDigits(halves) });
    }
  }
  return found;
}

/** The first half of its cells hold the same digits as the second. The houses make sure of it in a full grid. */
class SameDigits extends Filter {
  protected narrow(masks: number[]): boolean {
    const half = masks.length >> 1;
    return this.match(masks, 0, half) && this.match(masks, half, 0);
  }

  /** Narrows the half that starts at `to` by the half that starts at `from`. */
  private match(masks: number[], from: number, to: number): boolean {
    const half = masks.length >> 1;
    let [possible, placed, once, twice] = [0, 0, 0, 0];
    for (let at = 0; at < half; at++) {
      possible |= masks[from + at];
      if (atMostOneBit(masks[from + at])) placed |= masks[from + at];
      twice |= once & masks[to + at];
      once |= masks[to + at];
    }
    for (let at = to; at < to + half; at++) {
      const onlyHere = masks[at] & placed & ~twice;
      masks[at] = onlyHere || masks[at] & possible;
      if (masks[at] === 0 || !atMostOneBit(onlyHere)) return false;
    }
    return (placed & ~once) === 0;
  }
}
