import { type Literal, not } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';

/**
 * Going round a ring of cells, the colour changes at most twice. So once both colours are on it, a gap between two cells
 * of one colour has that colour too.
 */
export class RimPruner implements Pruner {
  readonly watches = [];
  readonly watchesFacts: readonly Literal[];
  readonly settles = true;

  /** For each cell in turn, the literal that it is shaded. */
  constructor(ring: readonly Literal[]) {
    this.watchesFacts = ring;
  }

  prune(store: Store): boolean {
    return this.fill(store, 0) && this.fill(store, 1);
  }

  /** Cut at a cell of the other colour, the ring is a line, on which the cells of this colour are one stretch. */
  private fill(store: Store, side: number): boolean {
    const ring = this.watchesFacts;
    const { truth, positions } = store;
    let cut = -1;
    for (let at = 0; at < ring.length; at++) {
      if (!truth[not(ring[at] ^ side)]) continue;
      if (cut < 0 || positions[ring[at] >> 1] < positions[ring[cut] >> 1]) cut = at;
    }
    if (cut < 0) return true;
    for (let step = 1, last = 0; step < ring.length; step++) {
      const literal = ring[(cut + step) % ring.length] ^ side;
      if (!truth[literal]) continue;
      if (last && step > last + 1) {
        store.beginCiting();
        store.cite(not(ring[cut] ^ side));
        store.cite(ring[(cut + last) % ring.length] ^ side);
        store.cite(literal);
        const reason = store.cited();
        for (let gap = last + 1; gap < step; gap++)
          if (!store.infer(ring[(cut + gap) % ring.length] ^ side, reason)) return false;
      }
      last = step;
    }
    return true;
  }
}
