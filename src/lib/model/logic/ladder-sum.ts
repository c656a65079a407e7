import { type Literal, not, TRUE, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Reason } from '../../engine/reason.ts';
import type { Store } from '../../engine/store.ts';

/** A number known by its bounds. `rungs[i]` says that it is at least `values[i + 1]`, and implies the rung before. */
export interface Ladder {
  /** Ascending. */
  readonly values: readonly number[];
  readonly rungs: readonly Literal[];
}

export function scaled({ values, rungs }: Ladder, factor: number): Ladder {
  const multiples = values.map((value) => factor * value);
  return factor > 0
    ? { values: multiples, rungs }
    : { values: multiples.reverse(), rungs: rungs.map(not).reverse() };
}

/** Some numbers add up to at least 0. */
export class LadderSum implements Pruner {
  readonly watches: readonly Variable[] = [];
  readonly watchesFacts: readonly Literal[];
  /** The ladders one after another, those of widest range first. Number `n` has the places from `starts[n]` on. */
  private readonly starts: Int32Array;
  private readonly values: Float64Array;
  /** By place: the number is at least its value. */
  private readonly rungs: Int32Array;
  /** For each number, its range, and the place of its greatest value that is left. */
  private readonly ranges: Float64Array;
  private readonly tops: Int32Array;

  constructor(unsorted: readonly Ladder[]) {
    const rangeOf = ({ values }: Ladder): number => values[values.length - 1] - values[0];
    const ladders = unsorted.toSorted((a, b) => rangeOf(b) - rangeOf(a));
    this.starts = new Int32Array(ladders.length + 1);
    ladders.forEach(({ values }, at) => (this.starts[at + 1] = this.starts[at] + values.length));
    this.values = Float64Array.from(ladders.flatMap(({ values }) => values));
    this.rungs = Int32Array.from(ladders.flatMap(({ rungs }) => [TRUE, ...rungs]));
    this.ranges = Float64Array.from(ladders, rangeOf);
    this.tops = new Int32Array(ladders.length);
    this.watchesFacts = [...new Set(ladders.flatMap(({ rungs }) => rungs))];
  }

  prune(store: Store): boolean {
    const { starts, values, rungs, ranges, tops } = this;
    const { truth } = store;
    let slack = 0;
    for (let at = 0; at < tops.length; at++) {
      let low = starts[at];
      for (let high = starts[at + 1] - 1; low < high;) {
        const middle = (low + high + 1) >> 1;
        if (truth[not(rungs[middle])]) high = middle - 1;
        else low = middle;
      }
      slack += values[(tops[at] = low)];
    }
    if (slack < 0) return store.fail(this.cite(store, -1, -slack - 1));
    for (let at = 0; at < tops.length && ranges[at] > slack; at++) {
      let place = tops[at];
      const least = values[place] - slack;
      if (least <= values[starts[at]]) continue;
      while (!truth[rungs[place]] && values[place - 1] >= least) place--;
      if (truth[rungs[place]]) continue;
      if (!store.infer(rungs[place], this.cite(store, at, least - values[place - 1] - 1))) return false;
    }
    return true;
  }

  /** The upper bounds of all numbers but one, loosened by `spare` in all. */
  private cite(store: Store, except: number, spare: number): Reason {
    const { starts, values, rungs, tops } = this;
    store.beginCiting();
    for (let at = 0; at < tops.length; at++) {
      const end = starts[at + 1];
      let over = tops[at] + 1;
      if (at === except || over === end || !store.levels[rungs[over] >> 1]) continue;
      for (; over < end && values[over] - values[over - 1] <= spare; over++)
        spare -= values[over] - values[over - 1];
      if (over < end) store.cite(not(rungs[over]));
    }
    return store.cited();
  }
}
