import { lowestBit } from '../../engine/bits.ts';
import { countFacts } from '../../engine/counter.ts';
import { type Literal, not } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import { addRow, type Column, hideRow, noRows, type Rows, TableColumns } from '../../engine/table-columns.ts';
import { Table } from '../../engine/table.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Model } from '../model.ts';
import type { Quota } from '../tile-demands.ts';
import type { TileSearch, TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import { type Owner, Owners } from './owners.ts';
import type { Placements } from './placements.ts';
import { ScratchTile } from './scratch-tile.ts';

/** A quota with more keys than this is only counted on closed tiles: a column for each would cost too much. */
const MOST_KEYS = 64;
/** There are only nine shapes of up to this many cells. */
const LARGEST_SCARCE_TILE = 4;
/** In a table with more rows, two columns for each edge cost more than they find, and clauses stand in for them. */
const MOST_ROWS_WITH_EDGES = 500;

/** Each leader's placements as the rows of a table. The last row is for when the leader leads no tile. */
export class TilesAsTables implements TileSearch {
  readonly owners: Owners;
  private readonly model: Model;
  private readonly frame: Frame;
  private readonly facts: TilingFacts;
  private readonly keptQuotas: boolean[];

  constructor(model: Model, frame: Frame, facts: TilingFacts, lists: readonly Placements[]) {
    this.model = model;
    this.frame = frame;
    this.facts = facts;
    const coverings = lists.map(rowsByCell);
    const reaches = new Map(
      lists.map(({ leader }, at) => [leader, [...coverings[at].keys()].sort((a, b) => a - b)]),
    );
    this.owners = new Owners(model, frame, facts, reaches);

    const tables = lists.map((list, at) => {
      const table = new TableColumns(list.count + 1);
      this.describeOutline(table, this.owners.all[at], coverings[at]);
      this.describeSizes(table, this.owners.all[at], list, coverings[at]);
      this.describeDigits(table, this.owners.all[at], list);
      return table;
    });
    this.keptQuotas = frame.demands.quotas.map((quota) =>
      model.from(quota.origin, () => this.describeClaims(quota, tables, lists)),
    );
    for (const table of tables) model.prune(new Table(model.problem, table));
  }

  citeTile(store: Store, tile: Tile): boolean {
    return this.owners.citeTile(store, tile);
  }

  keepsQuota(quota: number): boolean {
    return this.keptQuotas[quota];
  }

  private describeOutline(table: TableColumns, { owns }: Owner, covering: ReadonlyMap<Cell, Rows>): void {
    const { grid, problem } = this.model;
    const none = noRows(table.rowCount);
    for (const [cell, rows] of covering) {
      if (this.frame.groups[cell][0] === cell) table.equate(owns[cell], rows);
    }
    grid.edges.forEach(([a, b], edge) => {
      const joined = this.facts.joined[edge];
      const [overA, overB] = [covering.get(a) ?? none, covering.get(b) ?? none];
      if (overA === overB || joined >> 1 === 0) return;
      if (table.rowCount > MOST_ROWS_WITH_EDGES) {
        problem.clause([not(joined), not(owns[a]), owns[b]]);
        problem.clause([not(joined), not(owns[b]), owns[a]]);
        problem.clause([joined, not(owns[a]), not(owns[b])]);
        return;
      }
      if (overA !== none) table.hide(joined, owns[a], overA, overB, false);
      if (overB !== none) table.hide(joined, owns[b], overB, overA, false);
      if (overA !== none && overB !== none) table.hide(not(joined), owns[a], overA, overB);
    });
  }

  private describeSizes(
    table: TableColumns,
    owner: Owner,
    list: Placements,
    covering: ReadonlyMap<Cell, Rows>,
  ): void {
    const { problem } = this.model;
    const bySize = Array.from({ length: this.frame.maxSize + 1 }, () => noRows(table.rowCount));
    for (let row = 0; row < list.count; row++) addRow(bySize[list.starts[row + 1] - list.starts[row]], row);
    addRow(bySize[0], list.count);
    bySize.forEach((rows, size) => table.equate(problem.is(owner.size, size), rows));

    for (const [cell, over] of covering) {
      const sizeAt = this.facts.sizeAt[cell];
      for (let size = 1; sizeAt !== undefined && size < bySize.length; size++) {
        table.hide(problem.is(sizeAt, size), owner.owns[cell], over, bySize[size], false);
        table.hide(not(problem.is(sizeAt, size)), owner.owns[cell], over, bySize[size]);
      }
    }
  }

  private describeDigits(
    table: TableColumns,
    { owns }: Owner,
    { count, starts, cells, digits }: Placements,
  ): void {
    const { problem, allowed, size } = this.model;
    const ifHeld: Column[] = new Array(allowed.length * size);
    const ifLost: Column[] = new Array(allowed.length * size);
    for (let row = 0; row < count; row++) {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const cell = cells[at];
        if (digits[at] === allowed[cell]) continue;
        for (let lost = allowed[cell] & ~digits[at]; lost; lost &= lost - 1) {
          const value = lowestBit(lost);
          hideRow((ifHeld[cell * size + value] ??= table.add(problem.is(cell, value), owns[cell])), row);
        }
        if (digits[at] & (digits[at] - 1)) continue;
        const value = lowestBit(digits[at]);
        hideRow((ifLost[cell * size + value] ??= table.add(not(problem.is(cell, value)), owns[cell])), row);
      }
    }
  }

  /**
   * Gives each leader a fact for each key that it might claim. In an open catalogue only small tiles are looked at:
   * they have few shapes to share, while large ones seldom clash. Returns whether that covers the whole quota.
   */
  private describeClaims(
    quota: Quota,
    tables: readonly TableColumns[],
    lists: readonly Placements[],
  ): boolean {
    const { problem } = this.model;
    const largest = quota.least?.size || this.frame.catalogue.orientations ? Infinity : LARGEST_SCARCE_TILE;
    const tile = new ScratchTile(this.frame);
    const claims = new Map([...(quota.least?.keys() ?? [])].map((key) => [key, new Map<number, Rows>()]));
    for (const [owner, { count, starts, cells }] of lists.entries()) {
      for (let row = 0; row < count; row++) {
        if (starts[row + 1] - starts[row] > largest) continue;
        tile.fill(cells, starts[row], starts[row + 1]);
        for (const key of quota.claims(tile)) {
          const byOwner = claims.get(key) ?? new Map<number, Rows>();
          const rows = byOwner.get(owner) ?? noRows(count + 1);
          claims.set(key, byOwner.set(owner, rows));
          addRow(rows, row);
        }
        if (claims.size > MOST_KEYS) return false;
      }
    }

    const whole = largest >= this.frame.maxSize;
    for (const [key, byOwner] of claims) {
      const claimants = [...byOwner].map(([owner, rows]): Literal => {
        const claimed = problem.fact();
        tables[owner].equate(claimed, rows);
        return claimed;
      });
      countFacts(problem, claimants, quota.least?.get(key) ?? 0, quota.most(key));
    }
    return whole;
  }
}

function rowsByCell({ count, starts, cells }: Placements): Map<Cell, Rows> {
  const byCell: Rows[] = [];
  for (let row = 0; row < count; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++)
      addRow((byCell[cells[at]] ??= noRows(count + 1)), row);
  }
  const covering = new Map<Cell, Rows>();
  byCell.forEach((rows, cell) => covering.set(cell, rows));
  return covering;
}
