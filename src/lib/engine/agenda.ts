import { TRUE } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Pruner } from './pruner.ts';
import { BY_PRUNER, reasonBy } from './reason.ts';
import type { Store } from './store.ts';
import { BIT, NEWS_LENGTH, UNLESS, UNWATCHED, WATCH_LENGTH, Watchers } from './watchers.ts';

const NOBODY = -1;

/** Keeps track of which pruners have something new to look at, and runs them, cheap ones first. */
export class Agenda {
  private readonly store: Store;
  private readonly pruners: readonly Pruner[];
  private readonly watchers: Watchers;
  /** For each source, the last round of waking that met it. */
  private readonly rounds: Float64Array;
  private round = 0;
  /** How much of the trail has woken its watchers. */
  private read = 0;

  private readonly costly: Uint8Array;
  private readonly settles: Uint8Array;
  private readonly needs: Int32Array;
  private readonly waiting: Uint8Array;
  /** Two queues, of cheap and of costly pruners, linked through this list. Its last two places are their heads. */
  private readonly next: Int32Array;
  private readonly tails: Int32Array;

  constructor(problem: Problem, store: Store) {
    const { pruners } = problem;
    this.store = store;
    this.pruners = pruners;
    this.costly = new Uint8Array(pruners.length);
    this.settles = new Uint8Array(pruners.length);
    this.waiting = new Uint8Array(pruners.length);
    this.next = new Int32Array(pruners.length + 2).fill(-1);
    this.tails = Int32Array.of(pruners.length, pruners.length + 1);
    this.needs = new Int32Array(pruners.length);
    this.watchers = new Watchers(problem);
    this.rounds = new Float64Array(this.watchers.starts.length);
    pruners.forEach((pruner, number) => {
      this.costly[number] = pruner.costly ? 1 : 0;
      this.settles[number] = pruner.settles ? 1 : 0;
      this.needs[number] = pruner.needs ?? TRUE;
      this.enqueue(number);
    });
  }

  /** Runs waiting pruners until one changes something or fails. False if none had anything to say. */
  runNext(): boolean {
    const { store, pruners } = this;
    if (pruners.length === 0) return false;
    this.wake(NOBODY);
    for (let number = this.dequeue(); number >= 0; number = this.dequeue()) {
      store.runReason = reasonBy(BY_PRUNER, number);
      store.runStart = store.trailLength;
      if (!pruners[number].prune(store)) store.fail();
      const changed = store.trailLength > store.runStart;
      if (changed && this.settles[number]) this.wake(number);
      this.waiting[number] = 0;
      if (changed || store.failed) return true;
    }
    return false;
  }

  /** After backtracking, when nothing is left to prune. */
  clear(): void {
    for (let number = this.dequeue(); number >= 0; number = this.dequeue()) this.waiting[number] = 0;
    this.read = this.store.trailLength;
  }

  /** Queues the watchers of all that is new on the trail, but for a pruner that has seen it. */
  private wake(upToDate: number): void {
    const { trail, trailLength, truth, memory } = this.store;
    const { rounds, waiting, needs } = this;
    const { sources, readers, starts, entries } = this.watchers;
    const round = ++this.round;
    for (let at = this.read; at < trailLength; at++) {
      const source = sources[trail[at]];
      if (source !== UNWATCHED && rounds[source] !== round) {
        rounds[source] = round;
        for (let entry = starts[source], end = starts[source + 1]; entry < end; entry += WATCH_LENGTH) {
          const number = entries[entry];
          // One test rather than three, as each alone is hard for the processor to predict.
          if (truth[needs[number]] > (truth[entries[entry + UNLESS]] | waiting[number])) this.enqueue(number);
        }
      }
      const reader = readers[trail[at]];
      if (reader === UNWATCHED) continue;
      for (let entry = starts[reader], end = starts[reader + 1]; entry < end; entry += NEWS_LENGTH) {
        const number = entries[entry];
        if (truth[entries[entry + UNLESS]] || number === upToDate) continue;
        memory[entries[entry + BIT] >> 5] |= 1 << entries[entry + BIT];
        if (!waiting[number]) this.enqueue(number);
      }
    }
    this.read = trailLength;
  }

  private enqueue(number: number): void {
    const queue = this.costly[number];
    this.waiting[number] = 1;
    this.next[number] = -1;
    this.next[this.tails[queue]] = number;
    this.tails[queue] = number;
  }

  private dequeue(): number {
    const { next } = this;
    const cheapHead = next.length - 2;
    const queue = next[cheapHead] >= 0 ? 0 : 1;
    const number = next[cheapHead + queue];
    if (number >= 0 && (next[cheapHead + queue] = next[number]) < 0) this.tails[queue] = cheapHead + queue;
    return number;
  }
}
