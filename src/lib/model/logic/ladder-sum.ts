import { type Literal, not, type Variable } from '../../engine/literal.ts';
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
  private readonly values: readonly Float64Array[];
  private readonly rungs: readonly Int32Array[];
  /** For each number, the place of its greatest value that is left. */
  private readonly tops: Int32Array;

  constructor(ladders: readonly Ladder[]) {
    this.values = ladders.map(({ values }) => Float64Array.from(values));
    this.rungs = ladders.map(({ rungs }) => Int32Array.from(rungs));
    this.watchesFacts = [...new Set(ladders.flatMap(({ rungs }) => rungs))];
    this.tops = new Int32Array(ladders.length);
  }

  prune(store: Store): boolean {
    const { tops } = this;
    const { truth } = store;
    let slack = 0;
    for (let at = 0; at < tops.length; at++) {
      const rungs = this.rungs[at];
      let [low, high] = [0, rungs.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (truth[not(rungs[middle])]) high = middle;
        else low = middle + 1;
      }
      slack += this.values[at][(tops[at] = low)];
    }
    if (slack < 0) return store.fail(this.cite(store, -1, -slack - 1));
    for (let at = 0; at < tops.length; at++) {
      const [values, rungs] = [this.values[at], this.rungs[at]];
      const least = values[tops[at]] - slack;
      if (least <= values[0]) continue;
      let place = tops[at];
      while (!truth[rungs[place - 1]] && values[place - 1] >= least) place--;
      if (truth[rungs[place - 1]]) continue;
      if (!store.infer(rungs[place - 1], this.cite(store, at, least - values[place - 1] - 1))) return false;
    }
    return true;
  }

  /** The upper bounds of all numbers but one, loosened by `spare` in all. */
  private cite(store: Store, except: number, spare: number): Reason {
    store.beginCiting();
    for (let at = 0; at < this.tops.length; at++) {
      const [values, rungs] = [this.values[at], this.rungs[at]];
      let top = this.tops[at];
      if (at === except || top === rungs.length || !store.levels[rungs[top] >> 1]) continue;
      for (; top < rungs.length && values[top + 1] - values[top] <= spare; top++)
        spare -= values[top + 1] - values[top];
      if (top < rungs.length) store.cite(not(rungs[top]));
    }
    return store.cited();
  }
}
