import { not } from '../../engine/literal.ts';
import type { Reviewer } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Combination, Relaxation } from './relaxation.ts';

/** Most puzzles are solved with fewer, and never pay for this. */
const FIRST_CONFLICTS = 100;
/** A turn that finds nothing is followed by the next after this many times the conflicts. */
const BACKING_OFF = 3;
/** Rounds between two looks at where the multipliers are heading. */
const ROUNDS = 12;
/** Looks in a row that may find nothing, at the first turn and at most. */
const FIRST_PATIENCE = 10;
const LAST_PATIENCE = 100;
/** Looks that are kept, which bounds the memory of a long search. */
const LONGEST_HISTORY = 400;
/** A drift that tells no cell's digits apart by this much has come to rest. */
const AT_REST = 0.1;

/**
 * Many hard puzzles open with a set argument: add up some houses and clues and take away others, and the cells that are
 * left must be as high or as low as can be. Learning from dead ends takes thousands of them to find that out. In the
 * relaxation those cells' other digits fade away, and the direction in which the multipliers drift is the argument.
 */
export class SetArgument implements Reviewer {
  dueAt = FIRST_CONFLICTS;
  private readonly relax: () => Relaxation;
  private relaxation: Relaxation | undefined;
  /** The multipliers at each look, the latest last. */
  private history: Float64Array[] = [];
  private patience = FIRST_PATIENCE;

  constructor(relax: () => Relaxation) {
    this.relax = relax;
  }

  review(store: Store, conflicts: number): void {
    const relaxation = (this.relaxation ??= this.relax());
    if (relaxation.keepTo(store.live) || this.history.length > LONGEST_HISTORY) this.history = [];
    const before = store.trailLength;
    for (let looks = 0; looks < this.patience; looks++) {
      const { history } = this;
      history.push(relaxation.multipliers.slice());
      for (let round = 0; round < ROUNDS; round++) relaxation.round();
      relaxation.goOn(relaxation.since(history[Math.max(0, history.length - 3)]));
      // The first looks are mostly the shares settling, which would blur the argument.
      const drift = relaxation.since(history[history.length >> 2]);
      const spread = argue(store, drift, relaxation.size);
      if (store.failed || store.trailLength > before) return;
      if (spread < AT_REST) break;
    }
    this.patience = Math.min(2 * this.patience, LAST_PATIENCE);
    this.dueAt = BACKING_OFF * conflicts;
  }
}

/** Takes away the digits that weigh too little for the combination to reach its bound. Returns by how much a cell's weights differ at most. */
function argue(store: Store, { weights, bound }: Combination, size: number): number {
  const { live } = store;
  const tops = new Float64Array(weights.length / size);
  let [slack, spread] = [-bound, 0];
  for (let cell = 0; cell < tops.length; cell++) {
    let [top, bottom] = [-Infinity, Infinity];
    for (let value = 0; value < size; value++) {
      if (!((live[cell] >> value) & 1)) continue;
      top = Math.max(top, weights[cell * size + value]);
      bottom = Math.min(bottom, weights[cell * size + value]);
    }
    slack += tops[cell] = top;
    spread = Math.max(spread, top - bottom);
  }
  if (!(slack < spread)) return spread;

  store.beginCiting();
  weights.forEach((weight, at) => {
    const cell = Math.floor(at / size);
    if (weight > tops[cell]) store.cite(not(store.is(cell, at % size)));
  });
  const reason = store.cited();
  if (slack < 0) store.fail(reason);
  for (let at = 0; at < weights.length && !store.failed; at++) {
    const cell = Math.floor(at / size);
    if (tops[cell] - weights[at] > slack) store.keep(cell, ~(1 << (at % size)), reason);
  }
  return spread;
}
