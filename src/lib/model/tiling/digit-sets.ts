import { countBits } from '../../engine/bits.ts';
import { countFacts } from '../../engine/counter.ts';
import { FALSE, type Literal, TRUE } from '../../engine/literal.ts';
import { addRow, noRows, type Rows, TableColumns } from '../../engine/table-columns.ts';
import { Table } from '../../engine/table.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import type { Frame } from './frame.ts';
import { NoRepeatsPruner } from './no-repeats-pruner.ts';
import type { Owner, Owners } from './owners.ts';

/** Where no digit repeats, a tile's digits are a set: give each tile a fact for each digit that it holds. */
export function constrainDigitSets(
  model: Model,
  frame: Frame,
  owners: Owners,
  possible?: readonly Digits[],
): void {
  const { problem, size } = model;
  const sets = possible && new DigitSets(frame, possible);
  const holdsOf = owners.all.map((owner) => {
    const holds = Array.from({ length: size }, () => problem.fact());
    for (const held of holds) problem.imply(held, owner.owns[owner.leader]);
    model.prune(new NoRepeatsPruner(owner, holds));
    if (sets) model.prune(new Table(problem, sets.columnsFor(model, owner, holds)));
    return holds;
  });

  // The grid has each digit `size` times, and each time in a different tile, unless it is in none.
  if (frame.partial || !frame.anchored) return;
  const holeCount = frame.ranks.filter((rank) => rank < 0).length;
  for (let value = 0; value < size; value++) {
    countFacts(
      problem,
      holdsOf.map((holds) => holds[value]),
      size - holeCount,
      size,
    );
  }
}

/** The sets of digits that any tile may have, as the rows of a table. Row 0 is the empty set, of no tile. */
class DigitSets {
  private readonly rowCount: number;
  private readonly byValue: Rows[];
  private readonly bySize: Rows[];
  /** By cell, the rows that fail a test of the tile over it. */
  private readonly failures = new Map<Cell, Rows>();

  constructor({ demands, maxSize, grid: { size } }: Frame, possible: readonly Digits[]) {
    const sets = [0, ...possible];
    const rowsWhere = (test: (digits: number) => boolean): Rows => {
      const rows = noRows(sets.length);
      for (let row = 0; row < sets.length; row++) if (test(sets[row])) addRow(rows, row);
      return rows;
    };
    this.rowCount = sets.length;
    this.byValue = Array.from({ length: size }, (_, value) =>
      rowsWhere((digits) => ((digits >> value) & 1) === 1),
    );
    this.bySize = Array.from({ length: maxSize + 1 }, (_, count) =>
      rowsWhere((digits) => countBits(digits) === count),
    );
    for (const { test, at } of demands.digitSetTests) {
      if (at === undefined) continue;
      const rows = rowsWhere((digits) => digits === 0 || !test(digits, countBits(digits)));
      this.failures.get(at)?.forEach((others, word) => (rows[word] |= others));
      this.failures.set(at, rows);
    }
  }

  columnsFor({ problem }: Model, { owns, size }: Owner, holds: readonly Literal[]): TableColumns {
    const table = new TableColumns(this.rowCount);
    holds.forEach((held, value) => table.equate(held, this.byValue[value]));
    this.bySize.forEach((rows, count) => table.equate(problem.is(size, count), rows));
    for (const [at, rows] of this.failures) if (owns[at] !== FALSE) table.hide(owns[at], TRUE, rows);
    return table;
  }
}
