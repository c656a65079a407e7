import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Stage } from '../../puzzle/puzzle.ts';
import type { TileCatalogue } from '../../tiles/catalogue.ts';
import type { Model } from '../model.ts';
import type { Sourced } from '../origin.ts';
import type { Demands } from '../recorded-demands.ts';

/** Where tiles may lie, and what shapes they may have. */
export interface TileSpace extends Sourced {
  readonly catalogue: TileCatalogue;
  /** Whether every polyomino of an allowed size is in the catalogue. */
  readonly anyShape: boolean;
  /** Whether cells may stay uncovered. */
  readonly partial: boolean;
  readonly holes: readonly Cell[];
  readonly stage: Stage;
}

/**
 * What is known of a tiling before any digit: where tiles may lie, and which cell leads each.
 *
 * The cells are put in a fixed order, and a tile's *leader* is the first of its cells in that order. That names
 * every tile without any symmetry. Markers come first, so that where every tile has one, only they lead.
 * Next, as a rule, come the cells that clues speak of, since the search can reason about a tile only once it knows the leader.
 */
export class Frame {
  readonly grid: Grid;
  readonly catalogue: TileCatalogue;
  readonly demands: Demands;
  readonly partial: boolean;
  readonly maxSize: number;
  readonly anyShape: boolean;
  readonly stage: Stage;
  /** Each cell's place in the order, or -1 if no tile may cover it. */
  readonly ranks: Int32Array;
  readonly isInReadingOrder: boolean;
  readonly leaders: readonly Cell[];
  /** Whether every tile has a marker to lead it. */
  readonly anchored: boolean;
  /** For each cell, the cells that must share its tile, itself included. Members share the one list. */
  readonly groups: readonly (readonly Cell[])[];
  /** For each cell, the neighbours that may not share its tile. */
  readonly rivals: readonly (readonly Cell[])[];
  /** For each cell, the numbers of the limits that count it. */
  readonly limitsAt: readonly (readonly number[])[];

  constructor({ grid, tiles: demands }: Model, space: TileSpace) {
    this.grid = grid;
    this.catalogue = space.catalogue;
    this.demands = demands;
    this.anyShape = space.anyShape;
    this.stage = space.stage;
    this.partial = space.partial;
    this.maxSize = Math.min(
      Math.max(0, ...this.catalogue.sizes),
      demands.repeatsAllowed ? Infinity : grid.size,
    );

    const groups = grid.cells.map((cell) => [cell]);
    for (const { a, b } of demands.togetherPairs) {
      if (groups[a] === groups[b]) continue;
      const merged = [...groups[a], ...groups[b]];
      for (const cell of merged) groups[cell] = merged;
    }
    this.groups = groups;

    const rivals = grid.cells.map((): Cell[] => []);
    for (const { a, b } of demands.apartPairs) {
      rivals[a].push(b);
      rivals[b].push(a);
    }
    this.rivals = rivals;

    const limitsAt = grid.cells.map((): number[] => []);
    demands.limits.forEach(({ cells }, limit) =>
      new Set(cells).forEach((cell) => limitsAt[cell].push(limit)),
    );
    this.limitsAt = limitsAt;

    const holes = new Set(space.holes);
    const needed = demands.limits
      .filter(({ least }) => least > 0)
      .sort((a, b) => a.cells.length - b.cells.length);
    const anchors = new Set((needed[0] ?? demands.limits.find(({ most }) => most === 1))?.cells);
    // Such tiles are mostly searched as options, which have no use for leaders and are listed sooner in reading order.
    const clued = this.catalogue.orientations && demands.repeatsAllowed ? [] : cluedCells(demands, groups);
    const order = [...new Set([...anchors, ...clued, ...grid.cells])].filter((cell) => !holes.has(cell));
    this.ranks = new Int32Array(grid.cells.length).fill(-1);
    order.forEach((cell, rank) => (this.ranks[cell] = rank));
    this.isInReadingOrder = !anchors.size && !clued.length;
    this.anchored = needed.length > 0;
    this.leaders = order.filter((cell) => (!this.anchored || anchors.has(cell)) && this.mayLead(cell, cell));
  }

  /** Whether the order lets a cell be in a tile with this leader. */
  mayLead(leader: Cell, cell: Cell): boolean {
    return this.groups[cell].every((mate) => this.ranks[mate] >= this.ranks[leader]);
  }
}

/** Those of the largest groups first, which are the likeliest to lie in different tiles. */
function cluedCells({ filters, togetherPairs }: Demands, groups: Frame['groups']): Cell[] {
  const cells = [...togetherPairs.map(({ a }) => a), ...filters.flatMap(({ at }) => at ?? [])];
  return cells.sort((a, b) => groups[b].length - groups[a].length || a - b);
}
