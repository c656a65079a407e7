import { FALSE, type Literal, not } from './literal.ts';
import type { Problem } from './problem.ts';

export const UNWATCHED = 0;

/** An entry is a pruner's number, a literal that lets it sleep on if true, and for news the bit of memory to set. */
export const UNLESS = 1;
export const BIT = 2;
export const WATCH_LENGTH = 2;
export const NEWS_LENGTH = 3;

/** Whom each literal wakes. List `n` has the `entries` from `starts[n]` up to `starts[n + 1]`. */
export class Watchers {
  /** By literal: the list of those who watch its variable or its fact. Variables that share a fact share a list. */
  readonly sources: Int32Array;
  /** By literal: the list of those who want news of this very literal. */
  readonly readers: Int32Array;
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  private readonly problem: Problem;
  private readonly listsOfVariable: (number[] | undefined)[];
  /** Each list's length, while they are being counted. */
  private readonly lengths = [0];

  constructor(problem: Problem) {
    const { pruners, factCount, priorities } = problem;
    this.problem = problem;
    this.sources = new Int32Array(pruners.length && 2 * factCount);
    this.readers = new Int32Array(this.sources.length);
    this.listsOfVariable = new Array(pruners.length && priorities.length);
    this.count();
    // Each list is filled from its end, which leaves `starts` at the beginnings.
    this.starts = new Int32Array(this.lengths.length + 1);
    let total = 0;
    for (let list = 0; list < this.starts.length; list++)
      this.starts[list] = total += this.lengths[list] ?? 0;
    this.entries = new Int32Array(total);
    for (let number = pruners.length - 1; number >= 0; number--) this.fill(number);
  }

  private count(): void {
    const { sources, readers, lengths } = this;
    const { pruners } = this.problem;
    // Variables go first, so that a fact of one that is also watched alone joins its list.
    for (const { watches } of pruners) {
      for (const variable of watches) {
        for (const list of (this.listsOfVariable[variable] ??= this.listsOf(variable)))
          lengths[list] += WATCH_LENGTH;
      }
    }
    for (const { watchesFacts = NONE, newsAt } of pruners) {
      for (let at = 0; at < watchesFacts.length; at++) {
        const literal = watchesFacts[at];
        if (newsAt !== undefined) lengths[(readers[literal] ||= lengths.push(0) - 1)] += NEWS_LENGTH;
        else lengths[(sources[literal & ~1] = sources[literal | 1] ||= lengths.push(0) - 1)] += WATCH_LENGTH;
      }
    }
  }

  private listsOf(variable: number): number[] {
    const { itemStarts, members } = this.problem;
    const found = [this.lengths.push(0) - 1];
    for (let at = itemStarts[variable]; at < itemStarts[variable + 1]; at++) {
      const list = (this.sources[not(members.items[at])] ||= found[0]);
      if (!found.includes(list)) found.push(list);
    }
    return found;
  }

  private fill(number: number): void {
    const { watches, watchesFacts = NONE, scopes, newsAt } = this.problem.pruners[number];
    for (let at = 0; at < watches.length; at++) {
      for (const list of this.listsOfVariable[watches[at]] ?? NONE)
        this.enter(list, WATCH_LENGTH, number, scopes ? not(scopes[at]) : FALSE);
    }
    for (let at = 0; at < watchesFacts.length; at++) {
      const unless = scopes ? not(scopes[watches.length + at]) : FALSE;
      if (newsAt === undefined) this.enter(this.sources[watchesFacts[at]], WATCH_LENGTH, number, unless);
      else {
        const entry = this.enter(this.readers[watchesFacts[at]], NEWS_LENGTH, number, unless);
        this.entries[entry + BIT] = 32 * newsAt + at;
      }
    }
  }

  private enter(list: number, length: number, number: number, unless: Literal): number {
    const entry = (this.starts[list] -= length);
    this.entries[entry] = number;
    this.entries[entry + UNLESS] = unless;
    return entry;
  }
}

const NONE: readonly number[] = [];
