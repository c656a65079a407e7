import { lowestBit } from '../../engine/bits.ts';
import type { IntList } from '../../engine/int-list.ts';
import { FALSE, type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, type Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import type { Origin } from '../origin.ts';
import type { DigitPairTest } from '../tile-demands.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';

/** Blocks of `partners`, each with a mask per digit: from the first cell or the second, inside a tile or across. */
const FROM_SECOND = 1;
const ACROSS = 2;

/** Adds one pruner for each edge that has a test, however many rules spoke of it. */
export function constrainEdges(model: Model, { demands, grid }: Frame, { joined }: TilingFacts): void {
  const { size } = model;
  const tabulated = new Map<DigitPairTest, Int32Array>();
  const tabulate = (test: DigitPairTest): Int32Array => {
    let masks = tabulated.get(test);
    if (masks) return masks;
    tabulated.set(test, (masks = new Int32Array(2 * size)));
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < size; b++) {
        // Neighbours share a row or column, so they never hold the same digit.
        if (a === b || !test(a + 1, b + 1)) continue;
        masks[a] |= 1 << b;
        masks[size + b] |= 1 << a;
      }
    }
    return masks;
  };

  const byEdge = new Map<number, { partners: Int32Array; origins: Origin[] }>();
  for (const { origin, a, b, inside, across } of demands.edges) {
    const edge = grid.edgeBetween(a, b);
    const tests = byEdge.get(edge) ?? {
      partners: new Int32Array(4 * size).fill(allDigits(size)),
      origins: [],
    };
    const { partners, origins } = tests;
    byEdge.set(edge, tests);
    origins.push(origin);
    const [insideMasks, acrossMasks] = [tabulate(inside), tabulate(across)];
    for (let at = 0; at < 2 * size; at++) {
      partners[at] &= insideMasks[at];
      partners[ACROSS * size + at] &= acrossMasks[at];
    }
  }
  for (const [edge, { partners, origins }] of byEdge)
    model.from(origins, () => model.prune(new EdgePruner(grid.edges[edge], joined[edge], partners)));
}

/** Relates two neighbours' digits in one way if they share a tile, and in another if not. */
class EdgePruner implements Pruner {
  readonly watches: readonly Variable[];
  readonly watchesFacts: readonly Literal[];
  readonly settles = true;
  private readonly a: Cell;
  private readonly b: Cell;
  private readonly joined: Literal;
  private readonly partners: Int32Array;
  private readonly size: number;

  constructor([a, b]: readonly [Cell, Cell], joined: Literal, partners: Int32Array) {
    this.watches = [a, b];
    this.watchesFacts = [joined];
    this.a = a;
    this.b = b;
    this.joined = joined;
    this.partners = partners;
    this.size = partners.length >> 2;
  }

  prune(store: Store): boolean {
    const { a, b, joined, partners, size } = this;
    const { live, truth } = store;
    const insideB = truth[not(joined)] ? 0 : live[b];
    const acrossB = truth[joined] ? 0 : live[b];
    let keptA = 0;
    let keptInside = 0;
    let keptAcross = 0;
    for (let rest = live[a]; rest; rest &= rest - 1) {
      const value = lowestBit(rest);
      const inside = partners[value] & insideB;
      const across = partners[ACROSS * size + value] & acrossB;
      if (inside | across) keptA |= rest & -rest;
      keptInside |= inside;
      keptAcross |= across;
    }
    if (keptA === 0) return false;
    if (keptInside === 0) store.infer(not(joined));
    if (keptAcross === 0) store.infer(joined);
    return store.keep(a, keptA) && store.keep(b, keptInside | keptAcross);
  }

  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    const { a, b, joined } = this;
    if (literal === FALSE) return false;
    if (literal >> 1 === joined >> 1) {
      // Whichever cell has fewer digits left is described in full, and the other only as far as it matters.
      const block = literal === joined ? ACROSS : 0;
      const [liveA, liveB] = [store.liveBefore(a, before), store.liveBefore(b, before)];
      const fromSecond = (liveB & (liveB - 1)) === 0;
      const [cell, other, live] = fromSecond ? [b, a, liveB] : [a, b, liveA];
      const direction = block + (fromSecond ? FROM_SECOND : 0);
      const lost = this.partnersOf(direction, live);
      citeLost(store, other, lost, before, reason);
      citeLost(
        store,
        cell,
        this.partnersOf(direction ^ FROM_SECOND, allDigits(this.size) & ~lost),
        before,
        reason,
      );
      return true;
    }

    const fromSecond = literal >= store.is(b, 0);
    const digit = 1 << ((literal - store.is(fromSecond ? b : a, 0)) >> 1);
    const inside = this.partnersOf(fromSecond ? FROM_SECOND : 0, digit);
    const across = this.partnersOf(ACROSS + (fromSecond ? FROM_SECOND : 0), digit);
    const other = fromSecond ? a : b;
    const live = store.liveBefore(other, before);
    if (inside & live) reason.push(not(joined));
    else if (across & live) reason.push(joined);
    citeLost(store, other, (inside & live ? 0 : inside) | (across & live ? 0 : across), before, reason);
    return true;
  }

  private partnersOf(block: number, digits: Digits): Digits {
    let partners = 0;
    for (let rest = digits; rest; rest &= rest - 1)
      partners |= this.partners[block * this.size + lowestBit(rest)];
    return partners;
  }
}

/** Says that a cell had lost these digits: by the digit it held, where that is shorter. */
function citeLost(store: Store, cell: Cell, lost: Digits, before: number, reason: IntList): void {
  const live = store.liveBefore(cell, before);
  const held = store.is(cell, lowestBit(live));
  if (lost & (lost - 1) && store.wasTrue(held, before)) return reason.push(held);
  for (let rest = lost; rest; rest &= rest - 1) reason.push(not(store.is(cell, lowestBit(rest))));
}
