import { atMostOneBit, lowestBit } from '../../engine/bits.ts';
import { type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Model } from '../model.ts';
import { ClaimLedger } from './claim-ledger.ts';
import type { TileFilter } from '../tile-demands.ts';
import type { TileSearch, TilingFacts } from './facts.ts';
import { fuseFilters } from './filters.ts';
import type { Frame } from './frame.ts';
import { ScratchTile } from './scratch-tile.ts';

/** Where the pruner keeps its reversible state: two counts, and then each cell's digits when last filtered. */
const TILE_COUNT = 0;
const CELL_COUNT = 1;
const FILTERED = 2;

/**
 * The last word on every tile. Once all the edges around a tile are decided, it is held to the catalogue, the
 * limits, the quotas and the filters. Everything else in the tile layer may prune as little as it likes.
 */
export class ClosedTilePruner implements Pruner {
  readonly watches: readonly Variable[];
  readonly watchesFacts: readonly Literal[];
  readonly costly = true;
  private readonly frame: Frame;
  private readonly facts: TilingFacts;
  private readonly search: TileSearch;
  private readonly filter: TileFilter;
  private readonly ledger: ClaimLedger;
  private readonly base: number;
  /** The closed tiles' cells, oldest tile first. Only the counts need restoring on the way back. */
  private readonly cells: Int32Array;
  private readonly starts: Int32Array;
  private readonly tile: ScratchTile;
  private readonly digits: Int32Array;
  private readonly visited: Uint8Array;

  constructor({ problem, grid }: Model, frame: Frame, facts: TilingFacts, search: TileSearch) {
    this.watches = frame.demands.filters.length ? grid.cells : [];
    this.watchesFacts = [...facts.joined, ...facts.covered];
    this.frame = frame;
    this.facts = facts;
    this.search = search;
    this.filter = fuseFilters(frame);
    const quotas = frame.demands.quotas.filter((_, quota) => !search.keepsQuota(quota));
    this.ledger = new ClaimLedger(quotas);
    this.base = problem.reserve(FILTERED + grid.cells.length);
    this.cells = new Int32Array(grid.cells.length);
    this.starts = new Int32Array(grid.cells.length + 1);
    this.tile = new ScratchTile(frame);
    this.digits = new Int32Array(grid.cells.length);
    this.visited = new Uint8Array(grid.cells.length);
  }

  prune(store: Store): boolean {
    if (!this.closeTiles(store)) return false;
    const { memory, live } = store;
    const { base, cells, starts } = this;
    if (this.watches.length === 0) return true;
    for (let number = 0; number < memory[base + TILE_COUNT]; number++) {
      let changed = false;
      for (let at = starts[number]; at < starts[number + 1]; at++) {
        changed ||= memory[base + FILTERED + cells[at]] !== live[cells[at]];
      }
      if (changed && !this.filterDigits(store, number)) return false;
    }
    return true;
  }

  private closeTiles(store: Store): boolean {
    const { memory, truth } = store;
    const { base, cells, starts, visited } = this;
    const { covered } = this.facts;
    visited.fill(0);
    for (let at = 0; at < memory[base + CELL_COUNT]; at++) visited[cells[at]] = 1;
    let finished = true;
    for (let cell = 0; cell < visited.length; cell++) {
      if (visited[cell] || truth[not(covered[cell])]) continue;
      const end = truth[covered[cell]] ? this.flood(store, cell, memory[base + CELL_COUNT]) : -1;
      if (end < 0) {
        finished = false;
        continue;
      }
      const number = memory[base + TILE_COUNT]++;
      starts[number + 1] = memory[base + CELL_COUNT] = end;
      if (!this.admit(store, number)) return false;
    }
    if (!finished || this.ledger.isSatisfied(memory[base + TILE_COUNT])) return true;
    store.beginCiting();
    for (const literal of this.watchesFacts) store.cite(truth[literal] ? literal : not(literal));
    return store.fail(store.cited());
  }

  /** Writes the cells joined to one into `cells` from `start`. Returns their end, or -1 if an edge of theirs is open. */
  private flood({ truth }: Store, first: Cell, start: number): number {
    const { cells, visited } = this;
    let end = start;
    let closed = true;
    visited[(cells[end++] = first)] = 1;
    for (let at = start; at < end; at++) {
      const joins = this.facts.joins[cells[at]];
      const neighbours = this.facts.neighbours[cells[at]];
      for (let side = 0; side < joins.length; side++) {
        if (!truth[joins[side]]) closed &&= truth[not(joins[side])] === 1;
        else if (!visited[neighbours[side]]) visited[(cells[end++] = neighbours[side])] = 1;
      }
    }
    return closed ? end : -1;
  }

  private admit(store: Store, number: number): boolean {
    const tile = this.load(number);
    const fits = this.isInCatalogue(tile) && this.keepsLimits(tile);
    const culprits = fits ? this.ledger.enter(tile, number) : [number];
    if (!culprits) return true;
    store.beginCiting();
    for (const culprit of culprits) this.cite(store, this.load(culprit));
    return store.fail(store.cited());
  }

  private isInCatalogue(tile: ScratchTile): boolean {
    const { catalogue, anyShape } = this.frame;
    return catalogue.sizes.includes(tile.cells.length) && (anyShape || tile.findShape() !== undefined);
  }

  private keepsLimits({ cells }: ScratchTile): boolean {
    const { limitsAt, demands } = this.frame;
    for (let limit = 0; limit < demands.limits.length; limit++) {
      let count = 0;
      for (let at = 0; at < cells.length; at++) if (limitsAt[cells[at]].includes(limit)) count++;
      if (count < demands.limits[limit].least || count > demands.limits[limit].most) return false;
    }
    return true;
  }

  private filterDigits(store: Store, number: number): boolean {
    const { live, memory } = store;
    const { digits } = this;
    const tile = this.load(number);
    const { cells } = tile;
    for (const cell of cells) memory[this.base + FILTERED + cell] = digits[cell] = live[cell];
    const passes = this.filter(tile, digits);
    let narrowed = !passes;
    for (const cell of cells) narrowed ||= digits[cell] !== live[cell];
    if (!narrowed) return true;

    store.beginCiting();
    this.cite(store, tile);
    for (const cell of cells) {
      if (atMostOneBit(live[cell])) store.cite(store.is(cell, lowestBit(live[cell])));
      else {
        const lost = ~live[cell] & ~(-1 << this.frame.grid.size);
        for (let rest = lost; rest; rest &= rest - 1) store.cite(not(store.is(cell, lowestBit(rest))));
      }
    }
    const reason = store.cited();
    if (!passes) return store.fail(reason);
    for (const cell of cells) if (!store.keep(cell, digits[cell], reason)) return false;
    return true;
  }

  private cite(store: Store, tile: ScratchTile): void {
    if (this.search.citeTile(store, tile)) return;
    const { covered, joins } = this.facts;
    store.cite(covered[tile.cells[0]]);
    for (const cell of tile.cells) {
      for (const joined of joins[cell]) store.cite(store.truth[joined] ? joined : not(joined));
    }
  }

  private load(number: number): ScratchTile {
    this.tile.fill(this.cells, this.starts[number], this.starts[number + 1]);
    return this.tile;
  }
}
