import { countBits, lowestBit } from '../../engine/bits.ts';
import type { IntList } from '../../engine/int-list.ts';
import { FALSE, type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, type Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import type { Owners } from './owners.ts';

/** Makes an edge joined exactly when the tiles on its two sides are of one size. */
export function keepTouchingSizesApart(
  { problem, grid }: Model,
  { maxSize }: Frame,
  facts: TilingFacts,
): void {
  grid.edges.forEach((cells, edge) => {
    const joined = facts.joined[edge];
    for (let size = 1; size <= maxSize; size++) {
      const [a, b] = cells.map((cell) => problem.is(facts.sizeAt[cell] as Variable, size));
      problem.clause([joined, not(a), not(b)]);
      problem.clause([not(joined), not(a), b]);
      problem.clause([not(joined), a, not(b)]);
    }
  });
}

/** A cell's digit is in some set of its tile's size. Owners know that too, but only once the tile has a leader. */
export function matchSizesToDigits(
  model: Model,
  { maxSize }: Frame,
  facts: TilingFacts,
  sets: readonly Digits[],
): void {
  const { problem } = model;
  const lacked = new Int32Array(maxSize + 1).fill(allDigits(model.size), 1);
  for (const set of sets) lacked[countBits(set)] &= ~set;
  facts.sizeAt.forEach((sizeAt, cell) => {
    for (let size = 1; sizeAt !== undefined && size <= maxSize; size++) {
      for (let rest = lacked[size]; rest; rest &= rest - 1)
        problem.imply(problem.is(sizeAt, size), not(problem.is(cell, lowestBit(rest))));
    }
  });
}

/** Equates a size variable with a cell's digit, at least while `condition` is true. */
export function equateSize(
  model: Model,
  { maxSize }: Frame,
  size: Variable,
  cell: Cell,
  condition: Literal,
): void {
  for (let value = 1; value <= Math.max(maxSize, model.size); value++) {
    const held = value <= model.size ? model.holds(cell, value) : FALSE;
    const sized = value <= maxSize ? model.problem.is(size, value) : FALSE;
    model.problem.clause([not(condition), not(held), sized]);
    model.problem.clause([not(condition), not(sized), held]);
  }
}

/** Under whole coverage, the tiles' sizes add up to the area. */
export class AreaPruner implements Pruner {
  readonly watches: readonly Variable[];
  private readonly area: number;

  constructor({ ranks }: Frame, owners: Owners) {
    this.watches = owners.all.map(({ size }) => size);
    this.area = ranks.filter((rank) => rank >= 0).length;
  }

  prune(store: Store): boolean {
    const { live } = store;
    const sizes = this.watches;
    let room = this.area;
    let excess = -this.area;
    for (let at = 0; at < sizes.length; at++) {
      room -= lowestBit(live[sizes[at]]);
      excess += 31 - Math.clz32(live[sizes[at]]);
    }
    if (room < 0 || excess < 0) return false;
    for (let at = 0; at < sizes.length; at++) {
      const most = Math.min(lowestBit(live[sizes[at]]) + room, 30);
      const least = Math.max(31 - Math.clz32(live[sizes[at]]) - excess, 0);
      if (!store.keep(sizes[at], (-1 << least) & ~(-2 << most))) return false;
    }
    return true;
  }

  /** Only the other tiles' upper bounds matter to a size that is too small, and the other way about. */
  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    let own: Variable | undefined;
    let smallestTotal = 0;
    for (const size of this.watches) {
      const value = (literal - store.is(size, 0)) >> 1;
      const isOwn = value >= 0 && value < store.itemStarts[size + 1] - store.itemStarts[size];
      if (isOwn) own = size;
      smallestTotal += isOwn ? value : lowestBit(store.liveBefore(size, before));
    }
    for (const size of this.watches) {
      if (size === own) continue;
      const live = store.liveBefore(size, before);
      const all = ~(-1 << (store.itemStarts[size + 1] - store.itemStarts[size]));
      const beyond = smallestTotal > this.area ? (live & -live) - 1 : all & (-2 << (31 - Math.clz32(live)));
      for (let rest = beyond; rest; rest &= rest - 1) reason.push(not(store.is(size, lowestBit(rest))));
    }
    return true;
  }
}
