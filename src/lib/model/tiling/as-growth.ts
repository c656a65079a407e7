import { countFacts } from '../../engine/counter.ts';
import { FALSE, not } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Model } from '../model.ts';
import type { TileSearch, TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import { OutlinePruner } from './outline-pruner.ts';
import { type Owner, Owners } from './owners.ts';

/** No list at all: each tile grows from its leader during the search. This serves any catalogue, however large. */
export class TilesAsGrowth implements TileSearch {
  readonly owners: Owners;

  constructor(model: Model, frame: Frame, facts: TilingFacts) {
    const reaches = new Map<Cell, Cell[]>();
    for (const leader of frame.leaders) {
      const reach = reachOf(frame, facts, leader);
      if (reach.includes(leader)) reaches.set(leader, reach);
    }
    this.owners = new Owners(model, frame, facts, reaches);
    for (const owner of this.owners.all) {
      model.prune(new OutlinePruner(frame, facts, owner));
      keepLimits(model, frame, owner);
    }
  }

  citeTile(store: Store, tile: Tile): boolean {
    return this.owners.citeTile(store, tile);
  }

  keepsQuota(): boolean {
    return false;
  }
}

/** The cells close enough to a leader to be in its tile, along with their whole groups. */
function reachOf(frame: Frame, { joined }: TilingFacts, leader: Cell): Cell[] {
  const { grid, groups } = frame;
  const distances = new Map([[leader, 1]]);
  for (const [cell, distance] of distances) {
    for (const next of distance < frame.maxSize ? grid.neighbours[cell] : []) {
      const open = joined[grid.edgeBetween(cell, next)] !== FALSE && frame.mayLead(leader, next);
      if (open && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return [...distances.keys()].filter((cell) => groups[cell].every((mate) => distances.has(mate)));
}

/** Closed tiles are tested against the limits anyway; this only makes the common ones tell early. */
function keepLimits({ problem }: Model, { demands }: Frame, { leader, owns }: Owner): void {
  for (const { cells, least, most } of demands.limits) {
    const facts = [...new Set(cells.map((cell) => owns[cell]))].filter((fact) => fact !== FALSE);
    countFacts(problem, facts, 0, most);
    if (least > 0 && !facts.includes(owns[leader])) problem.clause([not(owns[leader]), ...facts]);
  }
}
