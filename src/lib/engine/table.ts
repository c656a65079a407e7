import { IntList } from './int-list.ts';
import { FALSE, type Literal, not, type Variable } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Pruner } from './pruner.ts';
import type { Store } from './store.ts';
import { isEmpty, noRows, type Rows, type TableColumns } from './table-columns.ts';

/** Where a table keeps its reversible state, from the start of its memory. */
const OPEN_COLUMNS = 0;
const LIVE_WORDS = 1;
const STARTED = 2;
const ROWS = 3;

/** Each run looks at every open column, so a wide table does better to wait and take in many changes at once. */
const MOST_CHEAP_COLUMNS = 48;

/**
 * Options held as bits rather than as facts: at least one row must stay in. One instruction hides 32 of them,
 * and a literal that would hide all that are left is inferred false.
 */
export class Table implements Pruner {
  readonly watches: readonly Variable[] = [];
  readonly watchesFacts: readonly Literal[];
  readonly settles = true;
  readonly costly: boolean;
  private readonly rowCount: number;
  private readonly width: number;
  private readonly base: number;
  private readonly literals: Int32Array;
  /** For each column in turn, the rows that its literal spares. */
  private readonly spared: Int32Array;
  /** For each column, a word in which it last spared a live row. */
  private readonly witnesses: Int32Array;
  /**
   * The open columns come first, and the settled ones follow, newest first. Only the boundary needs restoring on
   * the way back. The same goes for the words that still have a live row.
   */
  private readonly columns: Int32Array;
  private readonly words: Int32Array;
  /** The live rows, and the number of open columns, before any decision. */
  private readonly rootRows: Rows;
  private rootOpen: number;

  constructor(problem: Problem, { rowCount, hiddenBy }: TableColumns) {
    const columns = [...hiddenBy].filter(([literal, rows]) => literal !== FALSE && !isEmpty(rows));
    this.rowCount = rowCount;
    this.width = (rowCount + 31) >> 5;
    this.costly = columns.length > MOST_CHEAP_COLUMNS;
    this.base = problem.reserve(ROWS + this.width);
    this.watchesFacts = columns.map(([literal]) => literal);
    this.literals = new Int32Array(this.watchesFacts);
    this.spared = new Int32Array(columns.length * this.width);
    this.witnesses = new Int32Array(columns.length);
    this.columns = new Int32Array(columns.length);
    this.words = new Int32Array(this.width);
    for (let column = 0; column < columns.length; column++) {
      const hides = columns[column][1];
      for (let word = 0; word < this.width; word++) this.spared[column * this.width + word] = ~hides[word];
      this.columns[column] = column;
    }
    for (let word = 0; word < this.width; word++) this.words[word] = word;
    this.rootRows = noRows(rowCount);
    this.rootOpen = columns.length;
  }

  prune(store: Store): boolean {
    const { memory } = store;
    const { base } = this;
    const starting = memory[base + STARTED] === 0;
    if (starting) this.start(memory);
    if (this.hideRows(store) || starting) {
      if (memory[base + LIVE_WORDS] === 0) return false;
      this.inferColumns(store);
    }
    if (store.level === 0) {
      this.rootRows.set(memory.subarray(base + ROWS, base + ROWS + this.width));
      this.rootOpen = memory[base + OPEN_COLUMNS];
    }
    return true;
  }

  /** Finds a minimal set of earlier literals that hide every row which `not(literal)` spares, the older the better. */
  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    const { spared, width, literals, columns } = this;
    const target = literal === FALSE ? -1 : literals.indexOf(not(literal));
    const { places, remaining, steps, hidden } = SCRATCH;
    places.length = remaining.length = steps.length = hidden.length = 0;
    for (let word = 0; word < width; word++) {
      const rows = this.rootRows[word] & (target < 0 ? -1 : spared[target * width + word]);
      if (rows === 0) continue;
      places.push(word);
      remaining.push(rows);
    }

    // Forwards: take each literal that hides something new, noting what, until nothing remains.
    let count = places.length;
    const words = places.items;
    const rows = remaining.items;
    for (let at = this.rootOpen - 1; count > 0; at--) {
      const column = columns[at];
      if (!store.wasTrue(literals[column], before)) continue;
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

  private start(memory: Int32Array): void {
    const { base, width, rowCount } = this;
    memory[base + OPEN_COLUMNS] = this.columns.length;
    memory[base + LIVE_WORDS] = width;
    memory[base + STARTED] = 1;
    memory.fill(-1, base + ROWS, base + ROWS + width);
    if (rowCount & 31) memory[base + ROWS + width - 1] = ~(-1 << rowCount);
  }

  /** Settles the columns whose literals are decided. True if that hid a row. */
  private hideRows({ memory, truth }: Store): boolean {
    const { base, width, columns, words, literals, spared } = this;
    const rows = base + ROWS;
    let open = memory[base + OPEN_COLUMNS];
    let liveWords = memory[base + LIVE_WORDS];
    let hidden = 0;
    for (let at = open - 1; at >= 0; at--) {
      const column = columns[at];
      const literal = literals[column];
      if (truth[literal]) {
        for (let place = liveWords - 1, offset = column * width; place >= 0; place--) {
          const word = words[place];
          const left = memory[rows + word] & spared[offset + word];
          hidden |= memory[rows + word] ^ left;
          memory[rows + word] = left;
          if (left !== 0) continue;
          words[place] = words[--liveWords];
          words[liveWords] = word;
        }
      } else if (!truth[not(literal)]) continue;
      columns[at] = columns[--open];
      columns[open] = column;
    }
    memory[base + OPEN_COLUMNS] = open;
    memory[base + LIVE_WORDS] = liveWords;
    return hidden !== 0;
  }

  /** Infers false each open column's literal that spares no live row. */
  private inferColumns(store: Store): void {
    const { memory } = store;
    const { base, width, columns, words, spared, witnesses } = this;
    const rows = base + ROWS;
    const liveWords = memory[base + LIVE_WORDS];
    checking: for (let at = memory[base + OPEN_COLUMNS] - 1; at >= 0; at--) {
      const column = columns[at];
      const offset = column * width;
      if (memory[rows + witnesses[column]] & spared[offset + witnesses[column]]) continue;
      for (let place = 0; place < liveWords; place++) {
        if ((memory[rows + words[place]] & spared[offset + words[place]]) === 0) continue;
        witnesses[column] = words[place];
        continue checking;
      }
      store.infer(not(this.literals[column]));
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
