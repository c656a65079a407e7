import { lowestBit } from './bits.ts';
import { IntList } from './int-list.ts';
import { type Literal, not, TRUE, type Variable } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Pruner } from './pruner.ts';
import type { Store } from './store.ts';
import { noRows, type Rows, type TableColumns } from './table-columns.ts';

/** Where a table keeps its reversible state, from the start of its memory. Two masks of columns follow the rows. */
const APPLIED = 0;
const LIVE_WORDS = 1;
const ROWS = 2;

/** A wide table does better to wait and take in many changes at once. */
const MOST_CHEAP_COLUMNS = 48;

/**
 * Options held as bits rather than as facts: at least one row must stay in. One instruction hides 32 of them,
 * and a literal that would hide all that are left is inferred false.
 */
export class Table implements Pruner {
  readonly watches: readonly Variable[] = [];
  readonly watchesFacts: readonly Literal[];
  readonly scopes: readonly Literal[];
  readonly newsAt: number;
  readonly settles = true;
  readonly costly: boolean;
  private readonly rowCount: number;
  private readonly width: number;
  private readonly base: number;
  /** The mask of the columns that may yet be inferred: their literals are undecided, and their scopes true. */
  private readonly openAt: number;
  private readonly literals: Int32Array;
  /** For each column in turn, the rows that its literal spares. */
  private readonly spared: Int32Array;
  /** For each column, a word in which it last spared a live row. */
  private readonly witnesses: Int32Array;
  /** Two numbers for each column with no scope: the first and the end of the columns that open once its literal is false. */
  private readonly scoped: Int32Array;
  private readonly unscopedCount: number;
  /** The columns that have hidden a row, oldest first. Only their count needs restoring on the way back. */
  private readonly applied: Int32Array;
  /** Likewise, the words that still have a live row come first. */
  private readonly words: Int32Array;
  /** The live rows, and the number of applied columns, before any decision. */
  private readonly rootRows: Rows;
  private rootApplied = 0;

  constructor(problem: Problem, table: TableColumns) {
    const { rowCount, width } = table;
    const { columns, stretches } = table.inOrder();
    const maskWidth = (columns.length + 31) >> 5;
    this.watchesFacts = columns.map(({ literal }) => literal);
    this.scopes = columns.map(({ scope }) => scope);
    this.rowCount = rowCount;
    this.width = width;
    this.costly = columns.length > MOST_CHEAP_COLUMNS;
    this.base = problem.reserve(ROWS + width);
    this.newsAt = problem.reserve(maskWidth);
    this.openAt = problem.reserve(maskWidth);
    this.literals = new Int32Array(this.watchesFacts);
    this.spared = new Int32Array(columns.length * width);
    this.witnesses = new Int32Array(columns.length);
    this.applied = new Int32Array(columns.length);
    this.unscopedCount = stretches.get(TRUE)?.[1] ?? 0;
    this.scoped = new Int32Array(2 * this.unscopedCount);
    this.words = new Int32Array(width);
    for (let column = 0; column < columns.length; column++) {
      const { literal, words, start } = columns[column];
      for (let word = 0; word < width; word++) this.spared[column * width + word] = ~words[start + word];
      const stretch = column < this.unscopedCount && stretches.get(not(literal));
      if (stretch) this.scoped.set(stretch, 2 * column);
    }
    for (let word = 0; word < width; word++) this.words[word] = word;
    this.rootRows = noRows(rowCount);
  }

  prune(store: Store): boolean {
    const { memory } = store;
    const { base } = this;
    // A table that has lost its last word has failed, and is not run again until that is undone.
    const starting = memory[base + LIVE_WORDS] === 0;
    if (starting) this.start(memory);
    const applied = memory[base + APPLIED];
    this.hideRows(memory);
    if (memory[base + LIVE_WORDS] === 0) return false;
    if (starting || memory[base + APPLIED] > applied) this.inferColumns(store);
    if (store.level === 0) {
      for (let word = 0; word < this.width; word++) this.rootRows[word] = memory[base + ROWS + word];
      this.rootApplied = memory[base + APPLIED];
    }
    return true;
  }

  /** Finds a minimal set of earlier literals that hide every row which `not(literal)` spares, the older the better. */
  explain(_store: Store, literal: Literal, _before: number, reason: IntList): boolean {
    const { spared, width, literals, applied } = this;
    const { places, remaining, steps, hidden } = SCRATCH;
    steps.length = hidden.length = 0;
    this.listSpared(not(literal), places, remaining);

    // Forwards: take each literal that hides something new, noting what, until nothing remains. That is before any
    // column that was applied after the inference, as the earlier ones were enough to make it.
    let count = places.length;
    const words = places.items;
    const rows = remaining.items;
    for (let at = this.rootApplied; count > 0; at++) {
      const column = applied[at];
      const first = hidden.length;
      hidden.reserve(2 * count);
      for (let place = count - 1; place >= 0; place--) {
        const lost = rows[place] & ~spared[column * width + words[place]];
        if (lost === 0) continue;
        hidden.items[hidden.length++] = words[place];
        hidden.items[hidden.length++] = lost;
        if ((rows[place] ^= lost) !== 0) continue;
        rows[place] = rows[--count];
        words[place] = words[count];
      }
      if (hidden.length === first) continue;
      steps.push(column);
      steps.push(first);
    }

    // Backwards: keep a literal only if it hid a row that none of those kept after it hides.
    const kept = places;
    kept.length = 0;
    for (
      let step = steps.length - 2, end = hidden.length;
      step >= 0;
      end = steps.items[step + 1], step -= 2
    ) {
      let lost = 0;
      for (let at = steps.items[step + 1]; at < end && lost === 0; at += 2) {
        lost = hidden.items[at + 1];
        for (let other = 0; other < kept.length && lost !== 0; other++) {
          lost &= spared[kept.items[other] + hidden.items[at]];
        }
      }
      if (lost === 0) continue;
      kept.push(steps.items[step] * width);
      reason.push(literals[steps.items[step]]);
    }
    return true;
  }

  /** The words of the root's rows in which a literal spares any, and those rows. */
  private listSpared(literal: Literal, places: IntList, remaining: IntList): void {
    const { spared, width, literals, rootRows } = this;
    places.length = remaining.length = 0;
    places.reserve(width);
    remaining.reserve(width);
    const rows = remaining.items;
    for (let word = 0; word < width; word++) rows[word] = rootRows[word];
    for (let column = 0; literal !== TRUE && column < literals.length; column++) {
      if (literals[column] !== literal) continue;
      for (let word = 0; word < width; word++) rows[word] &= spared[column * width + word];
    }
    for (let word = 0; word < width; word++) {
      if (rows[word] === 0) continue;
      rows[places.length] = rows[word];
      places.push(word);
    }
  }

  private start(memory: Int32Array): void {
    const { base, width, rowCount } = this;
    memory[base + LIVE_WORDS] = width;
    memory.fill(-1, base + ROWS, base + ROWS + width);
    if (rowCount & 31) memory[base + ROWS + width - 1] = ~(-1 << rowCount);
    this.open(memory, 0, this.unscopedCount);
  }

  private open(memory: Int32Array, first: number, end: number): void {
    for (let column = first; column < end; column++) memory[this.openAt + (column >> 5)] |= 1 << column;
  }

  /** Applies the columns whose literals have become true. */
  private hideRows(memory: Int32Array): void {
    const { base, width, words, spared, newsAt, openAt } = this;
    const rows = base + ROWS;
    let liveWords = memory[base + LIVE_WORDS];
    for (let at = newsAt; at < openAt; at++) {
      for (let news = memory[at]; news !== 0; news &= news - 1) {
        const column = 32 * (at - newsAt) + lowestBit(news);
        let hidden = 0;
        for (let place = liveWords - 1, offset = column * width; place >= 0; place--) {
          const word = words[place];
          const left = memory[rows + word] & spared[offset + word];
          hidden |= memory[rows + word] ^ left;
          memory[rows + word] = left;
          if (left !== 0) continue;
          words[place] = words[--liveWords];
          words[liveWords] = word;
        }
        if (hidden !== 0) this.applied[memory[base + APPLIED]++] = column;
      }
      memory[at] = 0;
    }
    memory[base + LIVE_WORDS] = liveWords;
  }

  /** Infers false each open column's literal that spares no live row. */
  private inferColumns(store: Store): void {
    const { memory, truth } = store;
    const { base, width, words, spared, witnesses, literals, openAt, scoped } = this;
    const rows = base + ROWS;
    const liveWords = memory[base + LIVE_WORDS];
    for (let first = 0, at = openAt; first < literals.length; first += 32, at++) {
      // A column may open later ones of the same word, so the mask is read afresh each time.
      checking: for (let unseen = -1; (memory[at] & unseen) !== 0;) {
        const place = lowestBit(memory[at] & unseen);
        const column = first + place;
        const literal = literals[column];
        unseen = -2 << place;
        if (!truth[literal] && !truth[not(literal)]) {
          const offset = column * width;
          if (memory[rows + witnesses[column]] & spared[offset + witnesses[column]]) continue;
          for (let live = 0; live < liveWords; live++) {
            if ((memory[rows + words[live]] & spared[offset + words[live]]) === 0) continue;
            witnesses[column] = words[live];
            continue checking;
          }
          store.infer(not(literal));
        }
        memory[at] ^= 1 << place;
        if (column < this.unscopedCount && !truth[literal])
          this.open(memory, scoped[2 * column], scoped[2 * column + 1]);
      }
    }
  }
}

/** Shared by all tables, since only one explains at a time. */
const SCRATCH = {
  places: new IntList(),
  remaining: new IntList(),
  steps: new IntList(),
  hidden: new IntList(),
};
