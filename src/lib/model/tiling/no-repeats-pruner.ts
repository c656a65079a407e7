import { atMostOneBit, lowestBit } from '../../engine/bits.ts';
import { type Literal, not, TRUE, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Digits } from '../digits.ts';
import type { Owner } from './owners.ts';

/** Ties the digits that one tile holds to its cells, and allows each digit only once. */
export class NoRepeatsPruner implements Pruner {
  readonly watches: readonly Variable[];
  readonly watchesFacts: readonly Literal[];
  readonly scopes: readonly Literal[];
  readonly needs: Literal;
  readonly costly = true;
  private readonly reach: Int32Array;
  private readonly owns: Int32Array;
  /** By digit, from 0: the tile holds it. */
  private readonly holds: Int32Array;
  /** By digit: the tile's cell that is fixed to it. */
  private readonly holders: Int32Array;
  /** The cells that the tile may have, and that are not holders. */
  private readonly candidates: Int32Array;

  constructor({ leader, reach, owns }: Owner, holds: readonly Literal[]) {
    this.watches = reach;
    const owned = reach.map((cell) => owns[cell]);
    this.watchesFacts = [...owned, ...holds];
    this.scopes = [...owned, ...this.watchesFacts.map(() => TRUE)];
    this.needs = owns[leader];
    this.reach = new Int32Array(reach);
    this.owns = owns;
    this.holds = new Int32Array(holds);
    this.holders = new Int32Array(holds.length);
    this.candidates = new Int32Array(reach.length);
  }

  prune(store: Store): boolean {
    const { reach, owns, holds, holders, candidates } = this;
    const { truth, live } = store;
    if (!truth[this.needs]) return true;

    let placed = 0;
    let count = 0;
    for (let at = 0; at < reach.length; at++) {
      const cell = reach[at];
      if (truth[not(owns[cell])]) continue;
      if (truth[owns[cell]] && atMostOneBit(live[cell]) && !(placed & live[cell])) {
        placed |= live[cell];
        holders[lowestBit(live[cell])] = cell;
      } else candidates[count++] = cell;
    }

    let lacked = 0;
    let needed = 0;
    for (let value = 0; value < holds.length; value++) {
      if (truth[holds[value]]) needed |= 1 << value;
      else if ((placed >> value) & 1) {
        store.beginCiting();
        this.citeHolder(store, value);
        if (!store.infer(holds[value], store.cited())) return false;
      } else if (truth[not(holds[value])]) lacked |= 1 << value;
    }

    const barred = placed | lacked;
    let once = 0;
    let twice = 0;
    for (let at = 0; at < count; at++) {
      const cell = candidates[at];
      const free = live[cell] & ~barred;
      if (truth[owns[cell]] ? free !== live[cell] : free === 0) {
        if (!this.bar(store, cell, placed, barred)) return false;
      }
      twice |= once & free;
      once |= free;
    }
    // The reasons below name what the trail says of each cell, so let it catch up first.
    if (store.trailLength > store.runStart) return true;

    const homeless = ~(-1 << holds.length) & ~barred & ~once;
    for (let rest = homeless | (needed & once & ~twice); rest; rest &= rest - 1) {
      if (!this.place(store, lowestBit(rest))) return false;
    }
    return true;
  }

  /** A cell of the tile loses the barred digits; a cell with nothing else cannot be in the tile. */
  private bar(store: Store, cell: Cell, placed: Digits, barred: Digits): boolean {
    const owned = this.owns[cell];
    const digits = store.live[cell];
    if (store.truth[owned]) {
      for (let rest = digits & barred; rest; rest &= rest - 1) {
        store.beginCiting();
        store.cite(owned);
        this.citeBarred(store, lowestBit(rest), placed);
        if (!store.keep(cell, ~(rest & -rest), store.cited())) return false;
      }
      return true;
    }
    store.beginCiting();
    if (atMostOneBit(digits)) store.cite(store.is(cell, lowestBit(digits)));
    for (let value = 0; value < this.holds.length; value++) {
      if ((digits >> value) & 1) this.citeBarred(store, value, placed);
      else if (!atMostOneBit(digits)) store.cite(not(store.is(cell, value)));
    }
    return store.infer(not(owned), store.cited());
  }

  /** A digit with no place is not in the tile, and a needed digit with one place goes there. */
  private place(store: Store, value: number): boolean {
    const { reach, owns, holds } = this;
    const { truth, positions } = store;
    let home = -1;
    store.beginCiting();
    for (let at = 0; at < reach.length; at++) {
      const outside = not(owns[reach[at]]);
      const lost = not(store.is(reach[at], value));
      if (!truth[outside] && !truth[lost]) home = reach[at];
      else if (!truth[lost] || (truth[outside] && positions[outside >> 1] < positions[lost >> 1]))
        store.cite(outside);
      else store.cite(lost);
    }
    if (home < 0) return store.infer(not(holds[value]), store.cited());
    store.cite(holds[value]);
    const reason = store.cited();
    return store.infer(owns[home], reason) && store.infer(store.is(home, value), reason);
  }

  private citeBarred(store: Store, value: number, placed: Digits): void {
    if ((placed >> value) & 1) this.citeHolder(store, value);
    else store.cite(not(this.holds[value]));
  }

  private citeHolder(store: Store, value: number): void {
    store.cite(this.owns[this.holders[value]]);
    store.cite(store.is(this.holders[value], value));
  }
}
