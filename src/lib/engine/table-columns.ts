import { FALSE, type Literal, not, TRUE } from './literal.ts';

/** A set of rows: row `r` is bit `r & 31` of word `r >> 5`. Bits past the last row mean nothing. */
export type Rows = Int32Array;

export const noRows = (rowCount: number): Rows => new Int32Array((rowCount + 31) >> 5);

export function addRow(rows: Rows, row: number): void {
  rows[row >> 5] |= 1 << row;
}

/** Columns are carved from blocks, since a typed array of its own costs more than filling a column. */
const COLUMNS_PER_BLOCK = 64;

export interface Column {
  readonly literal: Literal;
  readonly scope: Literal;
  /** The rows that the literal hides are the table's `width` words from `start`. */
  readonly words: Int32Array;
  readonly start: number;
}

export function hideRow({ words, start }: Column, row: number): void {
  words[start + (row >> 5)] |= 1 << row;
}

function hidesNothing({ words, start }: Column, width: number): boolean {
  for (let word = 0; word < width; word++) if (words[start + word] !== 0) return false;
  return true;
}

/** A table as it is being written down: the rows that each literal hides. No row may be hidden by a literal and its opposite. */
export class TableColumns {
  readonly rowCount: number;
  readonly width: number;
  private readonly byScope = new Map<Literal, Column[]>([[TRUE, []]]);
  private block = new Int32Array(0);
  private used = 0;

  constructor(rowCount: number) {
    this.rowCount = rowCount;
    this.width = (rowCount + 31) >> 5;
  }

  /**
   * A new column that hides nothing yet. A `scope` is a literal that was given to `equate`, with every row that this
   * column will hide. It saves time: the column is not looked at while its scope is false.
   */
  add(literal: Literal, scope = TRUE): Column {
    if (this.used === this.block.length) {
      this.block = new Int32Array(COLUMNS_PER_BLOCK * this.width);
      this.used = 0;
    }
    const column = { literal, scope, words: this.block, start: this.used };
    this.used += this.width;
    if (!this.byScope.get(scope)?.push(column)) this.byScope.set(scope, [column]);
    return column;
  }

  /** A literal hides the rows that are in one set, or only those of them that are in another too, or are not. */
  hide(literal: Literal, scope: Literal, rows: Rows, others = rows, inOthers = true): void {
    const { words, start } = this.add(literal, scope);
    const flip = inOthers ? 0 : -1;
    for (let word = 0; word < rows.length; word++) words[start + word] = rows[word] & (others[word] ^ flip);
  }

  /** A literal is true with these rows, and false with all others. */
  equate(literal: Literal, rows: Rows): void {
    const { words, start } = this.add(literal);
    for (let word = 0; word < rows.length; word++) words[start + word] = ~rows[word];
    this.hide(not(literal), TRUE, rows);
  }

  /** The columns that can hide something, those with no scope first, and where each scope's begin and end. */
  inOrder(): { columns: Column[]; stretches: Map<Literal, [number, number]> } {
    const columns: Column[] = [];
    const stretches = new Map<Literal, [number, number]>();
    for (const [scope, own] of this.byScope) {
      const first = columns.length;
      for (const column of own)
        if (column.literal !== FALSE && !hidesNothing(column, this.width)) columns.push(column);
      stretches.set(scope, [first, columns.length]);
    }
    return { columns, stretches };
  }
}
