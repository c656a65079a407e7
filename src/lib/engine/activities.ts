import type { Store } from './store.ts';

/** Each fact's blame. Those blamed lately are also kept in a list, which is cheaper than a heap that backtracking has to refill. */
export class Activities {
  readonly values: Float64Array;
  private readonly recent: Int32Array;
  private readonly isRecent: Uint8Array;
  private recentCount = 0;

  constructor(factCount: number) {
    this.values = new Float64Array(factCount);
    this.recent = new Int32Array(factCount);
    this.isRecent = new Uint8Array(factCount);
  }

  add(fact: number, blame: number): void {
    this.values[fact] += blame;
    if (this.isRecent[fact]) return;
    this.isRecent[fact] = 1;
    this.recent[this.recentCount++] = fact;
  }

  /** The open fact with most blame, or 0 if none has any. Facts with less than `least` no longer count as recent. */
  mostActive(store: Store, least: number): number {
    const { values, recent } = this;
    let best = 0;
    let most = 0;
    for (let at = this.recentCount - 1; at >= 0; at--) {
      const fact = recent[at];
      if (values[fact] < least) {
        this.isRecent[fact] = 0;
        recent[at] = recent[--this.recentCount];
      } else if (values[fact] > most && store.isOpen(2 * fact)) most = values[(best = fact)];
    }
    if (best) return best;
    for (let fact = 1; fact < values.length; fact++) {
      if (values[fact] > most && store.isOpen(2 * fact)) most = values[(best = fact)];
    }
    return best;
  }
}
