import { atMostOneBit, lowestBit } from '../engine/bits.ts';
import type { IntList } from '../engine/int-list.ts';
import { FALSE, type Literal, not, type Variable, WORD_BITS } from '../engine/literal.ts';
import type { Pruner } from '../engine/pruner.ts';
import type { Store } from '../engine/store.ts';

/**
 * A pruner written as a plain function from its variables' masks to narrower ones. It explains itself: a reason
 * is found by putting values back into the masks for as long as the function still finds no solution.
 */
export abstract class Filter implements Pruner {
  readonly watches: readonly Variable[];
  /** The masks before the first decision. What they lack needs no mention in a reason. */
  protected readonly roots: number[];
  /** While a reason is sought: masks that have no solution. */
  protected readonly refuted: number[];
  private readonly masks: number[];

  /** A variable may be listed twice. Its two masks are then narrowed apart, which loses strength but nothing else. */
  constructor(watches: readonly Variable[]) {
    this.watches = watches;
    this.masks = watches.slice();
    this.roots = watches.slice();
    this.refuted = watches.slice();
  }

  prune(store: Store): boolean {
    const { watches, masks, roots } = this;
    const { live } = store;
    for (let at = 0; at < watches.length; at++) masks[at] = live[watches[at]];
    if (store.level === 0) for (let at = 0; at < watches.length; at++) roots[at] = masks[at];
    if (!this.narrow(masks)) return false;
    for (let at = 0; at < watches.length; at++) {
      if (live[watches[at]] & ~masks[at] && !store.keep(watches[at], masks[at])) return false;
    }
    return true;
  }

  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    const { watches, roots, refuted } = this;
    let target = -1;
    for (let at = 0; at < watches.length; at++) {
      // A variable's facts are numbered in a row.
      const first = store.is(watches[at], 0);
      const value = (not(literal) - first) >> 1;
      if (literal !== FALSE && value >= 0 && value < WORD_BITS && (roots[at] >> value) & 1) {
        target = watches[at];
        refuted[at] = 1 << value;
        continue;
      }
      refuted[at] = roots[at];
      for (let lost = roots[at] & ~store.live[watches[at]]; lost; lost &= lost - 1) {
        if (store.wasTrue(not(first + 2 * lowestBit(lost)), before)) refuted[at] ^= lost & -lost;
      }
    }
    this.generalise(target);
    for (let at = 0; at < watches.length; at++) {
      if (watches[at] === target || refuted[at] === roots[at]) continue;
      const first = store.is(watches[at], 0);
      if (atMostOneBit(refuted[at])) {
        reason.push(first + 2 * lowestBit(refuted[at]));
      } else {
        for (let lost = roots[at] & ~refuted[at]; lost; lost &= lost - 1)
          reason.push(not(first + 2 * lowestBit(lost)));
      }
    }
    return true;
  }

  /**
   * Clears bits that no solution has, from masks in the order of `watches`, and returns false if there is no
   * solution. It must be exact when each mask has one bit, and may read nothing else that changes.
   */
  protected abstract narrow(masks: number[]): boolean;

  /** False only if `narrow` would be. Worth overriding where the bare answer comes cheaper. */
  protected admits(masks: number[]): boolean {
    return this.narrow(masks);
  }

  /** Widens the `refuted` masks of all variables but the one whose lost value is being explained. */
  protected generalise(target: Variable): void {
    const { watches, roots } = this;
    for (let at = 0; at < watches.length; at++) if (watches[at] !== target) this.widen(at, roots[at]);
  }

  /** Puts values back into one of the `refuted` masks, unless they might then have a solution. */
  protected widen(place: number, values: number): void {
    const { masks, refuted } = this;
    const wider = refuted[place] | (values & this.roots[place]);
    if (wider === refuted[place]) return;
    for (let at = 0; at < masks.length; at++) masks[at] = refuted[at];
    masks[place] = wider;
    if (!this.admits(masks)) refuted[place] = wider;
  }
}
