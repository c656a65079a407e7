import type { Variable } from '../engine/literal.ts';
import type { Pruner } from '../engine/pruner.ts';
import type { Store } from '../engine/store.ts';

/** A pruner written as a plain function from its variables' masks to narrower ones. */
export abstract class Filter implements Pruner {
  readonly watches: readonly Variable[];
  private readonly masks: number[];

  /** A variable may be listed twice. Its two masks are then narrowed apart, which loses strength but nothing else. */
  constructor(watches: readonly Variable[]) {
    this.watches = watches;
    this.masks = watches.slice();
  }

  /**
   * Clears bits that no solution has, from masks in the order of `watches`, and returns false if there is no
   * solution. It must be exact when each mask has one bit, and may read nothing else that changes.
   */
  protected abstract narrow(masks: number[]): boolean;

  prune(store: Store): boolean {
    const { watches, masks } = this;
    const { live } = store;
    for (let at = 0; at < watches.length; at++) masks[at] = live[watches[at]];
    if (!this.narrow(masks)) return false;
    for (let at = 0; at < watches.length; at++) if (!store.keep(watches[at], masks[at])) return false;
    return true;
  }
}
