import { type Buckets, IntList, toBuckets } from './int-list.ts';
import { not } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Pruner } from './pruner.ts';
import { BY_PRUNER, reasonBy } from './reason.ts';
import type { Store } from './store.ts';

const UNWATCHED = 0;

/** Keeps track of which pruners have something new to look at, and runs them, cheap ones first. */
export class Agenda {
  private readonly store: Store;
  private readonly pruners: readonly Pruner[];
  /** For each literal, the variable or lone fact that it changes, as a key of `watchers`. */
  private readonly sources: Int32Array;
  private readonly watchers: Buckets;
  /** For each source, the last round of waking that met it. */
  private readonly rounds: Float64Array;
  private round = 0;
  /** How much of the trail has woken its watchers. */
  private read = 0;

  private readonly costly: Uint8Array;
  private readonly settles: Uint8Array;
  private readonly waiting: Uint8Array;
  /** Two queues, of cheap and of costly pruners, linked through this list. Its last two places are their heads. */
  private readonly next: Int32Array;
  private readonly tails: Int32Array;

  constructor(problem: Problem, store: Store) {
    const { pruners, priorities, itemStarts } = problem;
    this.store = store;
    this.pruners = pruners;
    this.sources = new Int32Array(pruners.length ? store.truth.length : 0);
    this.costly = new Uint8Array(pruners.length);
    this.settles = new Uint8Array(pruners.length);
    this.waiting = new Uint8Array(pruners.length);
    this.next = new Int32Array(pruners.length + 2).fill(-1);
    this.tails = Int32Array.of(pruners.length, pruners.length + 1);

    // Variables that share a fact share a source, as do a variable and a fact of it that is watched alone.
    const pairs = new IntList(256);
    const sourcesOfVariable: (number[] | undefined)[] = new Array(pruners.length && priorities.length);
    let sourceCount = 1;
    const sourcesOf = (variable: number): number[] => {
      const found = [sourceCount++];
      for (let at = itemStarts[variable]; at < itemStarts[variable + 1]; at++) {
        const source = (this.sources[not(store.members[at])] ||= found[0]);
        if (!found.includes(source)) found.push(source);
      }
      return found;
    };
    const watch = (source: number, number: number): void => {
      pairs.push(source);
      pairs.push(number);
    };
    pruners.forEach((pruner, number) => {
      for (const variable of pruner.watches) {
        for (const source of (sourcesOfVariable[variable] ??= sourcesOf(variable))) watch(source, number);
      }
    });
    pruners.forEach((pruner, number) => {
      for (const literal of pruner.watchesFacts ?? []) {
        const source = (this.sources[literal | 1] ||= sourceCount++);
        watch(source, number);
        this.sources[literal & ~1] = source;
      }
      this.costly[number] = pruner.costly ? 1 : 0;
      this.settles[number] = pruner.settles ? 1 : 0;
      this.enqueue(number);
    });
    this.watchers = toBuckets(pairs, sourceCount);
    this.rounds = new Float64Array(sourceCount);
  }

  /** Runs waiting pruners until one changes something or fails. False if none had anything to say. */
  runNext(): boolean {
    const { store, pruners } = this;
    if (pruners.length === 0) return false;
    this.wake();
    for (let number = this.dequeue(); number >= 0; number = this.dequeue()) {
      store.runReason = reasonBy(BY_PRUNER, number);
      store.runStart = store.trailLength;
      if (!pruners[number].prune(store)) store.fail();
      const changed = store.trailLength > store.runStart;
      if (changed && this.settles[number]) this.wake();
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

  private wake(): void {
    const { trail, trailLength } = this.store;
    const { sources, rounds, waiting } = this;
    const { starts, entries } = this.watchers;
    const round = ++this.round;
    for (let at = this.read; at < trailLength; at++) {
      const source = sources[trail[at]];
      if (source === UNWATCHED || rounds[source] === round) continue;
      rounds[source] = round;
      for (let watcher = starts[source], end = starts[source + 1]; watcher < end; watcher++) {
        if (!waiting[entries[watcher]]) this.enqueue(entries[watcher]);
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
