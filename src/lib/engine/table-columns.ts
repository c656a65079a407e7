import type { Literal } from './literal.ts';

/** A set of rows: row `r` is bit `r & 31` of word `r >> 5`. Bits past the last row mean nothing. */
export type Rows = Int32Array;

export const noRows = (rowCount: number): Rows => new Int32Array((rowCount + 31) >> 5);

export function addRow(rows: Rows, row: number): void {
  rows[row >> 5] |= 1 << row;
}

export function isEmpty(rows: Rows): boolean {
  for (let word = 0; word < rows.length; word++) if (rows[word] !== 0) return false;
  return true;
}

/** A table as it is being written down: the rows that each literal hides. No row may be hidden by a literal and its opposite. */
export class TableColumns {
  readonly rowCount: number;
  readonly hiddenBy = new Map<Literal, Rows>();

  constructor(rowCount: number) {
    this.rowCount = rowCount;
  }

  /** The rows that a literal hides, to add to. */
  hides(literal: Literal): Rows {
    let rows = this.hiddenBy.get(literal);
    if (!rows) this.hiddenBy.set(literal, (rows = noRows(this.rowCount)));
    return rows;
  }

  /** A literal is true with these rows, and false with all others. */
  equate(literal: Literal, rows: Rows): void {
    const ifTrue = this.hides(literal);
    const ifFalse = this.hides(literal ^ 1);
    for (let word = 0; word < rows.length; word++) {
      ifTrue[word] |= ~rows[word];
      ifFalse[word] |= rows[word];
    }
  }
}
