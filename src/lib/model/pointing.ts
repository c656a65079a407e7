import { countBits, lowestBit } from '../engine/bits.ts';
import { not } from '../engine/literal.ts';
import type { Problem } from '../engine/problem.ts';
import type { Pruner } from '../engine/pruner.ts';
import { BY_DECISION, type Reason } from '../engine/reason.ts';
import type { Store } from '../engine/store.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Sight } from './sight.ts';

/** More places than this are seldom all seen from elsewhere. */
const MOST_PLACES = 3;

/**
 * Where a digit must be in one of a few cells, takes it from the cells that see them all. This is a solver's
 * pointing and claiming, over every way in which cells can see each other. It cites its own reasons.
 */
export class Pointing implements Pruner {
  readonly watches: readonly Cell[];
  readonly costly = true;
  private readonly sight: Sight;
  private readonly items: number[] = [];
  private readonly bits: number[] = [];
  private readonly places: (readonly Cell[])[] = [];
  /** Where `Store.memory` keeps the live facts that each item had when it last pointed. */
  private memory = 0;
  private count = 0;

  constructor(cells: readonly Cell[], sight: Sight) {
    this.watches = cells;
    this.sight = sight;
  }

  /** The first facts of a short primary item are that each of these cells holds the digit. */
  add(item: number, cells: readonly Cell[], digit: number): void {
    this.items.push(item);
    this.places.push(cells);
    this.bits.push(digit - 1);
  }

  /** Starts pointing, for the items added so far. */
  joinIn(problem: Problem): void {
    this.count = this.items.length;
    this.memory = problem.reserve(this.count);
    problem.prune(this);
  }

  prune(store: Store): boolean {
    const { items, places, count, memory: start } = this;
    const { live, memory } = store;
    for (let at = 0; at < count; at++) {
      const mask = live[items[at]];
      if ((mask & (mask - 1)) === 0 || mask === memory[start + at]) continue;
      memory[start + at] = mask;
      if (mask >> places[at].length === 0 && countBits(mask) <= MOST_PLACES && !this.point(store, at, mask))
        return false;
    }
    return true;
  }

  private point(store: Store, at: number, mask: number): boolean {
    const { words, seen } = this.sight;
    const cells = this.places[at];
    const bit = this.bits[at];
    let reason = BY_DECISION;
    for (let word = 0; word < words; word++) {
      let common = -1;
      for (let rest = mask; rest; rest &= rest - 1) common &= seen[cells[lowestBit(rest)] * words + word];
      for (; common; common &= common - 1) {
        const cell = 32 * word + lowestBit(common);
        if (!((store.live[cell] >> bit) & 1)) continue;
        if (reason === BY_DECISION) reason = citeLosses(store, this.items[at], mask);
        if (!store.infer(not(store.is(cell, bit)), reason)) return false;
      }
    }
    return true;
  }
}

function citeLosses(store: Store, item: number, live: number): Reason {
  const { itemStarts, members } = store;
  store.beginCiting();
  for (let at = itemStarts[item]; at < itemStarts[item + 1]; at++) {
    if (!((live >> (at - itemStarts[item])) & 1)) store.cite(not(members[at]));
  }
  return store.cited();
}
