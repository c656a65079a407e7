import { FALSE, type Literal, not, TRUE, type Variable } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { NO_TILE } from '../../puzzle/puzzle.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Model } from '../model.ts';
import type { Frame } from './frame.ts';
import { Demands, type PairDemand } from '../recorded-demands.ts';

/** The facts that state a tiling, however it is searched. */
export class TilingFacts {
  /** By edge: its two cells share a tile. Unless constant, this is the opposite of a fact, "border". */
  readonly joined: readonly Literal[];
  /** The same literals by cell, towards each of its `neighbours`. */
  readonly joins: readonly (readonly Literal[])[];
  readonly neighbours: readonly (readonly Cell[])[];
  /** By cell: it is in a tile. Unless constant, this is the opposite of a fact, "in no tile". */
  readonly covered: readonly Literal[];
  /** By cell, if a rule compares the sizes of neighbours: the size of the cell's tile, or 0. */
  readonly sizeAt: readonly (Variable | undefined)[];

  constructor(model: Model, { ranks, partial, groups, rivals, demands, maxSize }: Frame) {
    const { problem, grid } = model;
    this.covered = grid.cells.map((cell) => (ranks[cell] < 0 ? FALSE : partial ? not(problem.fact()) : TRUE));
    for (const { origin, cell } of demands.covered) {
      if (this.covered[cell] !== TRUE) model.from(origin, () => problem.require(this.covered[cell]));
    }

    this.joined = grid.edges.map(([a, b]) => {
      if (ranks[a] < 0 || ranks[b] < 0 || rivals[a].includes(b)) return FALSE;
      if (groups[a] === groups[b]) return TRUE;
      const joined = not(problem.fact());
      problem.imply(joined, this.covered[a]);
      problem.imply(joined, this.covered[b]);
      return joined;
    });

    this.neighbours = grid.neighbours;
    this.joins = grid.neighbours.map((all, cell) =>
      all.map((next) => this.joined[grid.edgeBetween(cell, next)]),
    );

    this.sizeAt = grid.cells.map((cell) => {
      if (!demands.touchingSizesDiffer) return undefined;
      const size = problem.variable(maxSize + 1);
      problem.imply(this.covered[cell], not(problem.is(size, 0)));
      problem.imply(not(this.covered[cell]), problem.is(size, 0));
      return size;
    });
  }

  /** What some demands say outright of edges and cells. */
  literalsFor({ covered, togetherPairs, apartPairs }: Demands): Literal[] {
    const joinedAt = ({ a, b }: PairDemand): Literal | [] =>
      this.joins[a][this.neighbours[a].indexOf(b)] ?? [];
    return [
      ...covered.map(({ cell }) => this.covered[cell]),
      ...togetherPairs.flatMap(joinedAt),
      ...apartPairs.flatMap(joinedAt).map(not),
    ];
  }

  /** Numbers the tiles of a solution in reading order. */
  readTiles({ truth }: Store): number[] {
    const tiles = this.joins.map(() => NO_TILE);
    const spread = (cell: Cell, tile: number): void => {
      tiles[cell] = tile;
      const neighbours = this.neighbours[cell];
      for (let side = 0; side < neighbours.length; side++) {
        if (truth[this.joins[cell][side]] && tiles[neighbours[side]] === NO_TILE)
          spread(neighbours[side], tile);
      }
    };
    for (let cell = 0, count = 0; cell < tiles.length; cell++) {
      if (tiles[cell] === NO_TILE && truth[this.covered[cell]]) spread(cell, count++);
    }
    return tiles;
  }
}

/** One way of searching for tiles. All of them decide the same `TilingFacts`. */
export interface TileSearch {
  /** Cites a few literals which say that this closed tile is a tile, if it has them. Otherwise its edges must do. */
  citeTile(store: Store, tile: Tile): boolean;
  /** Whether it already keeps a quota, by its number, so that closed tiles need not be counted against it. */
  keepsQuota(quota: number): boolean;
}

/** The facts that may cover a cell, with "in no tile" if that can be. */
export function withUncovered(
  facts: TilingFacts,
  cell: Cell,
  coverers: readonly Literal[],
): readonly Literal[] {
  return facts.covered[cell] === TRUE ? coverers : [...coverers, not(facts.covered[cell])];
}
