import { lowestBit } from '../engine/bits.ts';
import type { IntList } from '../engine/int-list.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { Pruner } from '../engine/pruner.ts';
import type { Store } from '../engine/store.ts';
import type { Cell } from '../puzzle/grid.ts';
import { digitsWhere } from './digits.ts';
import type { Collector, Model } from './model.ts';
import type { Origin, Sourced } from './origin.ts';
import { PairTable, type Relation } from './pair-table.ts';

export type { Relation };

export const rises: Relation = (a, b) => a < b;
export const equals: Relation = (a, b) => a === b;
export const addsUpTo: Relation = (a, b, sum) => a + b === sum;
const differs: Relation = (a, b) => a !== b;

/** The digits of two cells pass a test. */
export function relate(model: Model, a: Cell, b: Cell, relation: Relation, value = 0): void {
  if (a === b)
    model.allow(
      a,
      digitsWhere(model.size, (digit) => relation(digit, digit, value)),
    );
  else model.collector(Pairs).add(a, b, PairTable.of(relation, model.size, value));
}

export interface RelatedPair extends Sourced {
  readonly a: Cell;
  readonly b: Cell;
  readonly table: PairTable;
}

/** Merges all that is said of each pair of cells into one table, which prunes more than the parts would. */
export class Pairs implements Collector {
  readonly stated: RelatedPair[] = [];
  private readonly model: Model;
  private readonly bySource = new Map<Cell, Arcs>();

  constructor(model: Model) {
    this.model = model;
  }

  add(a: Cell, b: Cell, table: PairTable): void {
    this.stated.push({ origin: this.model.origin, a, b, table });
  }

  finish(): void {
    const { model } = this;
    for (const pair of this.stated) {
      const { origin, a, b, table } = pair;
      model.relatedPairs.push(pair);
      this.arcsFrom(a).add(b, table, origin);
      this.arcsFrom(b).add(a, table.flipped, origin);
    }
    const different = PairTable.of(differs, model.size, 0);
    for (const [source, arcs] of this.bySource) {
      for (const target of arcs.targets) if (model.sight.sees(source, target)) arcs.add(target, different);
      model.from(arcs.origins, () => model.prune(arcs));
    }
  }

  private arcsFrom(source: Cell): Arcs {
    let arcs = this.bySource.get(source);
    if (!arcs) this.bySource.set(source, (arcs = new Arcs(source)));
    return arcs;
  }
}

/** When one cell loses digits, takes from each related cell those that have lost their last partner. */
class Arcs implements Pruner {
  readonly watches: readonly [Cell];
  readonly targets: Cell[] = [];
  readonly origins: Origin[] = [];
  private readonly tables: PairTable[] = [];

  constructor(source: Cell) {
    this.watches = [source];
  }

  add(target: Cell, table: PairTable, origin?: Origin): void {
    if (origin) this.origins.push(origin);
    const at = this.targets.indexOf(target);
    if (at >= 0) {
      this.tables[at] = this.tables[at].and(table);
    } else {
      this.targets.push(target);
      this.tables.push(table);
    }
  }

  prune(store: Store): boolean {
    const { targets, tables } = this;
    const digits = store.live[this.watches[0]];
    // An emptied target is left for its own item to find: this pruner does not watch it, and so cannot say why.
    for (let at = 0; at < targets.length; at++) store.keep(targets[at], tables[at].partnersOf(digits));
    return !store.failed;
  }

  explain(store: Store, literal: Literal, _before: number, reason: IntList): boolean {
    const { targets, tables } = this;
    for (let at = 0; at < targets.length; at++) {
      const { partners } = tables[at].flipped;
      const bit = (not(literal) - store.is(targets[at], 0)) >> 1;
      if (bit < 0 || bit >= partners.length) continue;
      for (let rest = partners[bit]; rest; rest &= rest - 1)
        reason.push(not(store.is(this.watches[0], lowestBit(rest))));
      return true;
    }
    return false;
  }
}
