import { lowestBit } from '../../engine/bits.ts';
import { type Literal, not, TRUE, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Reason } from '../../engine/reason.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import type { Owner } from './owners.ts';

const UNREACHED = 127;

/** Keeps one growing tile connected, in step with the edges, and of its size. */
export class OutlinePruner implements Pruner {
  readonly watches: Variable[] = [];
  readonly watchesFacts: Literal[] = [];
  readonly scopes: Literal[] = [];
  readonly needs: Literal;
  private readonly owner: Owner;
  private readonly sizeAt: TilingFacts['sizeAt'];
  private readonly neighbours: readonly (readonly Cell[])[];
  private readonly joins: TilingFacts['joins'];
  /** For each cell, how many cells the tile has to take on to get there. */
  private readonly costs: Int8Array;
  /** The cells that the last exploration reached, cheapest first. */
  private readonly queue: Int16Array;

  constructor({ grid }: Frame, { joins, sizeAt }: TilingFacts, owner: Owner) {
    this.owner = owner;
    this.sizeAt = sizeAt;
    this.neighbours = grid.neighbours;
    this.joins = joins;
    const { owns, reach, leader, size } = owner;
    this.needs = owns[leader];
    this.watches.push(size);
    this.scopes.push(TRUE);
    for (const cell of reach) {
      const variable = sizeAt[cell];
      if (variable === undefined) continue;
      this.watches.push(variable);
      this.scopes.push(owns[cell]);
    }
    for (const cell of reach) {
      this.watchesFacts.push(owns[cell]);
      this.scopes.push(TRUE);
      for (const joined of joins[cell]) {
        this.watchesFacts.push(joined);
        this.scopes.push(owns[cell]);
      }
    }
    this.costs = new Int8Array(grid.cells.length);
    this.queue = new Int16Array(owner.reach.length);
  }

  prune(store: Store): boolean {
    const { owns, leader, reach, size } = this.owner;
    const { truth } = store;
    if (!truth[owns[leader]]) return true;
    let inside = 0;
    for (let at = 0; at < reach.length; at++) {
      if (!truth[owns[reach[at]]]) continue;
      inside++;
      if (!this.followEdges(store, reach[at]) || !this.shareSize(store, reach[at])) return false;
    }
    if (store.trailLength > store.runStart) return true;

    if (store.live[size] & ~(-1 << inside)) {
      store.beginCiting();
      this.citeInside(store);
      if (!store.keep(size, -1 << inside, store.cited())) return false;
    }
    const largest = 31 - Math.clz32(store.live[size]);
    const reached = this.explore(store, largest - inside);
    return this.dropUnreached(store, largest) && this.fitSize(store, reached, inside);
  }

  /** Around a cell of the tile, an edge is joined exactly when the tile has the neighbour too. */
  private followEdges(store: Store, cell: Cell): boolean {
    const { owns } = this.owner;
    const { truth } = store;
    const neighbours = this.neighbours[cell];
    for (let side = 0; side < neighbours.length; side++) {
      const joined = this.joins[cell][side];
      const owned = owns[neighbours[side]];
      if (truth[joined] === truth[owned] && truth[not(joined)] === truth[not(owned)]) continue;
      const flip = truth[joined] || (!truth[not(joined)] && truth[owned]) ? 0 : 1;
      const edgeKnown = truth[joined ^ flip] === 1;
      store.beginCiting();
      store.cite(owns[cell]);
      store.cite((edgeKnown ? joined : owned) ^ flip);
      if (!store.infer((edgeKnown ? owned : joined) ^ flip, store.cited())) return false;
    }
    return true;
  }

  private shareSize(store: Store, cell: Cell): boolean {
    const { owns, size } = this.owner;
    const sizeAt = this.sizeAt[cell];
    if (sizeAt === undefined) return true;
    for (let odd = store.live[size] ^ store.live[sizeAt]; odd; odd &= odd - 1) {
      const value = lowestBit(odd);
      const ownerHasIt = (store.live[size] >> value) & 1;
      store.beginCiting();
      store.cite(owns[cell]);
      store.cite(not(store.is(ownerHasIt ? sizeAt : size, value)));
      if (!store.keep(ownerHasIt ? size : sizeAt, ~(1 << value), store.cited())) return false;
    }
    return true;
  }

  /** Finds the cells that the tile can reach by taking on at most `spare` more. They fill the start of the queue. */
  private explore({ truth }: Store, spare: number): number {
    const { owns, leader, reach } = this.owner;
    const { costs, queue } = this;
    for (let at = 0; at < reach.length; at++) costs[reach[at]] = UNREACHED;
    costs[leader] = 0;
    queue[0] = leader;
    let end = 1;
    // A cell that the tile already has costs nothing, so it goes to the front, which keeps the queue sorted.
    for (let at = 0; at < end; at++) {
      const cell = queue[at];
      const neighbours = this.neighbours[cell];
      for (let side = 0; side < neighbours.length; side++) {
        const next = neighbours[side];
        if (truth[not(owns[next])] || truth[not(this.joins[cell][side])] || costs[next] !== UNREACHED)
          continue;
        const cost = costs[cell] + 1 - truth[owns[next]];
        if (cost > spare) continue;
        costs[next] = cost;
        let place = end++;
        for (; place > at + 1 && costs[queue[place - 1]] > cost; place--) queue[place] = queue[place - 1];
        queue[place] = next;
      }
    }
    return end;
  }

  private dropUnreached(store: Store, largest: number): boolean {
    const { owns, reach } = this.owner;
    let reason: Reason | undefined;
    for (let at = 0; at < reach.length; at++) {
      const cell = reach[at];
      if (this.costs[cell] !== UNREACHED || store.truth[not(owns[cell])]) continue;
      reason ??= this.citeBounds(store, largest);
      if (!store.infer(not(owns[cell]), reason)) return false;
    }
    return true;
  }

  /** The tile is no larger than what it can reach, and takes a cell if it cannot do without. */
  private fitSize(store: Store, reached: number, inside: number): boolean {
    const { owns, size } = this.owner;
    const { costs, queue } = this;
    // Cells that were just dropped are not yet on the outline; the next run sees them.
    if (store.trailLength > store.runStart) return true;
    if (store.live[size] >> Math.min(reached + 1, 31)) {
      store.beginCiting();
      this.citeOutline(store, UNREACHED);
      return store.keep(size, ~(-2 << reached), store.cited());
    }

    let core = 0;
    while (core < reached && costs[queue[core]] === 0) core++;
    const smallest = lowestBit(store.live[size]);
    if (core >= smallest && core === inside) return true;
    let exits = 0;
    let exit = -1;
    for (let at = core; at < reached && costs[queue[at]] === 1; at++) {
      if (!store.truth[owns[queue[at]]] && exits++ === 0) exit = queue[at];
    }
    if (exits !== 1) return true;
    store.beginCiting();
    this.citeOutline(store, 1);
    if (core < inside) this.citeInside(store);
    else for (let value = 1; value <= core; value++) store.cite(not(store.is(size, value)));
    return store.infer(owns[exit], store.cited());
  }

  /** Why the exploration went no further. */
  private citeBounds(store: Store, largest: number): Reason {
    store.beginCiting();
    if (!this.citeOutline(store, UNREACHED)) {
      this.citeInside(store);
      const { size } = this.owner;
      const valueCount = store.itemStarts[size + 1] - store.itemStarts[size];
      for (let value = largest + 1; value < valueCount; value++) store.cite(not(store.is(size, value)));
    }
    return store.cited();
  }

  /** Cites what bars the ways out of the cells that cost less than `bound`. False if some way out is not barred. */
  private citeOutline(store: Store, bound: number): boolean {
    const { owns, reach, leader } = this.owner;
    const { truth } = store;
    let sealed = true;
    store.cite(owns[leader]);
    for (let at = 0; at < reach.length; at++) {
      const cell = reach[at];
      if (this.costs[cell] >= bound) continue;
      const neighbours = this.neighbours[cell];
      for (let side = 0; side < neighbours.length; side++) {
        const owned = owns[neighbours[side]];
        if (truth[not(owned)]) store.cite(not(owned));
        else if (truth[not(this.joins[cell][side])]) store.cite(not(this.joins[cell][side]));
        else if (this.costs[neighbours[side]] >= bound) sealed = false;
      }
    }
    return sealed;
  }

  private citeInside(store: Store): void {
    const { owns, reach } = this.owner;
    for (let at = 0; at < reach.length; at++) if (store.truth[owns[reach[at]]]) store.cite(owns[reach[at]]);
  }
}
