import { FALSE, type Literal, not, type Variable, WORD_BITS } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Model } from '../model.ts';
import { type TilingFacts, withUncovered } from './facts.ts';
import type { Frame } from './frame.ts';

/** A tile's size rules out far more of its placements than any one cell does, so the search leans towards it. */
const SIZE_PRIORITY = 5;

/** The tile that one cell might lead. */
export interface Owner {
  readonly leader: Cell;
  /** The cells that the tile could cover. */
  readonly reach: readonly Cell[];
  /** By cell: the tile covers it. `FALSE` out of reach. The tile exists if it covers its leader. */
  readonly owns: Int32Array;
  /** Its number of cells, or 0 if there is no such tile. */
  readonly size: Variable;
}

/** Says which leader owns each cell, so that rules can reason about a tile before its outline is known. */
export class Owners {
  readonly all: readonly Owner[];
  private readonly byLeader: (Owner | undefined)[] = [];
  private readonly ranks: Int32Array;

  constructor(model: Model, frame: Frame, facts: TilingFacts, reaches: ReadonlyMap<Cell, readonly Cell[]>) {
    const { problem, grid } = model;
    const claimants = grid.cells.map((): Literal[] => []);
    // A sketch is completed sooner by letting its tiles grow as they can.
    const sizePriority = frame.stage === 'sketch' ? 0 : SIZE_PRIORITY;
    this.ranks = frame.ranks;
    this.all = [...reaches].map(([leader, reach]) => {
      const owns = new Int32Array(grid.cells.length).fill(FALSE);
      for (const cell of reach) {
        // The cells of a group come and go together, so they share one fact.
        const mate = frame.groups[cell].find((other) => owns[other] !== FALSE);
        owns[cell] = mate === undefined ? problem.fact() : owns[mate];
        claimants[cell].push(owns[cell]);
      }
      for (const cell of reach) if (owns[cell] !== owns[leader]) problem.imply(owns[cell], owns[leader]);

      const size = problem.variable(frame.maxSize + 1, sizePriority);
      problem.imply(owns[leader], not(problem.is(size, 0)));
      problem.imply(not(owns[leader]), problem.is(size, 0));
      for (let count = 1; count <= frame.maxSize; count++) {
        if (!frame.catalogue.sizes.includes(count)) problem.require(not(problem.is(size, count)));
      }
      return (this.byLeader[leader] = { leader, reach, owns, size });
    });
    for (const cell of grid.cells) {
      if (facts.covered[cell] === FALSE || frame.groups[cell][0] !== cell) continue;
      problem.exactlyOne(withUncovered(facts, cell, claimants[cell]));
    }
  }

  citeTile(store: Store, { cells }: Tile): boolean {
    let leader = cells[0];
    for (const cell of cells) if (this.ranks[cell] < this.ranks[leader]) leader = cell;
    const owner = this.byLeader[leader];
    // Edges can close a tile before anything has named its leader.
    if (!owner || store.live[owner.size] !== 1 << cells.length || cells.length >= WORD_BITS) return false;
    for (const cell of cells) if (!store.truth[owner.owns[cell]]) return false;
    for (const cell of cells) store.cite(owner.owns[cell]);
    store.cite(store.is(owner.size, cells.length));
    return true;
  }
}
