import { lowestBit } from '../../engine/bits.ts';
import { FALSE, type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import { NO_NEIGHBOUR, Pieces, SIDES } from './pieces.ts';

/**
 * Reasons about the pieces of tiles that the joins have made so far. Owners say nothing of a tile until its leader is
 * known, which may be late, and this needs no leader.
 */
export class PiecePruner implements Pruner {
  readonly watches: readonly Variable[];
  readonly watchesFacts: readonly Literal[];
  readonly costly = true;
  private readonly pieces: Pieces;
  private readonly facts: TilingFacts;
  /** By edge: its two cells, and the literal that they are joined. */
  private readonly firsts: Int32Array;
  private readonly seconds: Int32Array;
  private readonly joined: Int32Array;
  private readonly isDistinct: boolean;
  private readonly side: number;
  private readonly smallest: number;
  private readonly largest: number;
  /** By piece: the digits that it holds, and at `side * piece + value` the cell of each. */
  private readonly held: Int32Array;
  private readonly holders: Int32Array;
  /** By piece: the most cells that its tile may have. */
  private readonly limits: Int32Array;
  /** By two pieces: a border between them, plus `stamp`, if this run has met one. */
  private readonly borders: Float64Array;
  private stamp = 0;

  constructor({ grid, demands, catalogue, maxSize }: Frame, facts: TilingFacts) {
    const { length } = grid.cells;
    this.isDistinct = !demands.repeatsAllowed;
    this.watches = [...(this.isDistinct ? grid.cells : []), ...facts.sizeAt.flatMap((size) => size ?? [])];
    this.watchesFacts = [...facts.joined, ...facts.covered];
    this.pieces = new Pieces(facts);
    this.facts = facts;
    this.firsts = Int32Array.from(grid.edges, ([first]) => first);
    this.seconds = Int32Array.from(grid.edges, ([, second]) => second);
    this.joined = new Int32Array(facts.joined);
    this.side = grid.size;
    this.smallest = catalogue.sizes[0];
    this.largest = maxSize;
    this.held = new Int32Array(length);
    this.holders = new Int32Array(length * grid.size);
    this.limits = new Int32Array(length);
    this.borders = new Float64Array(length * length);
  }

  prune(store: Store): boolean {
    const { pieces } = this;
    pieces.cut(store, true);
    for (let piece = 0; piece < pieces.count; piece++) {
      if (!this.fitSize(store, piece) || (this.isDistinct && !this.keepDistinct(store, piece))) return false;
    }
    return this.settleEdges(store);
  }

  /** A piece is no larger than its tile, and a smaller one needs a way out. */
  private fitSize(store: Store, piece: number): boolean {
    const { pieces } = this;
    const { cells, starts, pieceOf, neighbours, joins } = pieces;
    const { truth } = store;
    const first = cells[starts[piece]];
    const size = pieces.sizeOf(piece);
    const sizeAt = this.facts.sizeAt[first];
    const sizes = sizeAt === undefined ? 0 : store.live[sizeAt];
    this.limits[piece] = sizes ? 31 - Math.clz32(sizes) : this.largest;
    if (size > this.largest || (size > 1 && sizes & ~(-1 << size))) {
      store.beginCiting();
      pieces.citeTree(store, piece);
      if (size > this.largest) return store.fail(store.cited());
      if (!store.keep(sizeAt as Variable, -1 << size, store.cited())) return false;
    }
    if (size >= (sizes ? lowestBit(sizes) : this.smallest) || !truth[this.facts.covered[first]]) return true;
    let exit = FALSE;
    for (let at = starts[piece]; at < starts[piece + 1]; at++) {
      for (
        let side = SIDES * cells[at];
        side < SIDES * cells[at] + SIDES && neighbours[side] !== NO_NEIGHBOUR;
        side++
      ) {
        if (pieceOf[neighbours[side]] === piece || truth[not(joins[side])]) continue;
        if (exit !== FALSE) return true;
        exit = joins[side];
      }
    }
    store.beginCiting();
    store.cite(this.facts.covered[first]);
    pieces.citeOutline(store, piece, exit);
    for (let value = this.smallest; sizeAt !== undefined && value <= size; value++)
      store.cite(not(store.is(sizeAt, value)));
    return store.infer(exit, store.cited());
  }

  private keepDistinct(store: Store, piece: number): boolean {
    const { pieces, holders } = this;
    const { cells, starts } = pieces;
    const { live } = store;
    const base = this.side * piece;
    let held = 0;
    for (let at = starts[piece]; at < starts[piece + 1]; at++) {
      const digits = live[cells[at]];
      if (digits & (digits - 1) || held & digits) continue;
      held |= digits;
      holders[base + lowestBit(digits)] = cells[at];
    }
    this.held[piece] = held;
    for (let at = starts[piece]; held && at < starts[piece + 1]; at++) {
      for (let rest = live[cells[at]] & held; rest; rest &= rest - 1) {
        if (holders[base + lowestBit(rest)] === cells[at]) continue;
        store.beginCiting();
        this.citeHolder(store, cells[at], lowestBit(rest));
        if (!store.keep(cells[at], ~(rest & -rest), store.cited())) return false;
      }
    }
    return true;
  }

  /** An edge inside a piece is a join. One between two pieces that cannot be one tile is a border. */
  private settleEdges(store: Store): boolean {
    const { pieces, firsts, seconds, joined, borders, held } = this;
    const { pieceOf, count } = pieces;
    const { truth } = store;
    const stamp = (this.stamp += joined.length);
    for (let edge = 0; edge < joined.length; edge++) {
      if (!truth[not(joined[edge])]) continue;
      const one = pieceOf[firsts[edge]];
      const other = pieceOf[seconds[edge]];
      borders[one * count + other] = borders[other * count + one] = stamp + edge;
    }
    for (let edge = 0; edge < joined.length; edge++) {
      if (truth[joined[edge]]) continue;
      const a = firsts[edge];
      const b = seconds[edge];
      const one = pieceOf[a];
      const other = pieceOf[b];
      if (one !== other && truth[not(joined[edge])]) continue;
      const border = borders[one * count + other] - stamp;
      const shared = held[one] & held[other];
      const size = pieces.sizeOf(one) + pieces.sizeOf(other);
      if (one !== other && border < 0 && !shared && size <= Math.min(this.limits[one], this.limits[other]))
        continue;
      store.beginCiting();
      if (one === other) pieces.citePath(store, a, b);
      else if (border >= 0) {
        const isTurned = pieceOf[firsts[border]] !== one;
        store.cite(not(joined[border]));
        pieces.citePath(store, a, (isTurned ? seconds : firsts)[border]);
        pieces.citePath(store, b, (isTurned ? firsts : seconds)[border]);
      } else if (shared) {
        this.citeHolder(store, a, lowestBit(shared));
        this.citeHolder(store, b, lowestBit(shared));
      } else {
        pieces.citeTree(store, one);
        pieces.citeTree(store, other);
        const sizeAt = this.facts.sizeAt[pieces.cells[pieces.starts[size > this.limits[one] ? one : other]]];
        for (let value = size; value <= this.largest; value++)
          store.cite(not(store.is(sizeAt as Variable, value)));
      }
      if (!store.infer(one === other ? joined[edge] : not(joined[edge]), store.cited())) return false;
    }
    return true;
  }

  /** That a cell is joined to the one in its piece that holds a digit. */
  private citeHolder(store: Store, cell: Cell, value: number): void {
    const holder = this.holders[this.side * this.pieces.pieceOf[cell] + value];
    store.cite(store.is(holder, value));
    this.pieces.citePath(store, cell, holder);
  }
}
