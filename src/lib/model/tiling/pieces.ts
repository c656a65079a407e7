import { type Literal, not } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { TilingFacts } from './facts.ts';

export const SIDES = 4;
export const NO_NEIGHBOUR = -1;

/** The grid cut into pieces that hang together by some of its edges, with a tree through each to say why. */
export class Pieces {
  count = 0;
  /** Piece `p` has the `cells` from `starts[p]` up to `starts[p + 1]`, each after the one that led to it. */
  readonly starts: Int32Array;
  readonly cells: Int32Array;
  readonly pieceOf: Int32Array;
  /** At `SIDES * cell + side`: the cell there, and the literal that the two are joined. */
  readonly neighbours: Int32Array;
  readonly joins: Int32Array;
  private readonly parents: Int32Array;
  private readonly links: Int32Array;
  private readonly depths: Int32Array;

  constructor({ neighbours, joins }: TilingFacts) {
    const { length } = neighbours;
    this.starts = new Int32Array(length + 1);
    [this.cells, this.pieceOf, this.parents, this.links, this.depths] = Array.from(
      { length: 5 },
      () => new Int32Array(length),
    );
    this.neighbours = new Int32Array(SIDES * length).fill(NO_NEIGHBOUR);
    this.joins = new Int32Array(SIDES * length);
    neighbours.forEach((own, cell) => {
      this.neighbours.set(own, SIDES * cell);
      this.joins.set(joins[cell], SIDES * cell);
    });
  }

  sizeOf(piece: number): number {
    return this.starts[piece + 1] - this.starts[piece];
  }

  /** Cuts at every edge but the joins, or else only at the borders. */
  cut({ truth }: Store, byJoins: boolean): void {
    const { cells, starts, pieceOf, neighbours, joins, parents, links, depths } = this;
    const flip = byJoins ? 0 : 1;
    let count = 0;
    let end = 0;
    pieceOf.fill(-1);
    for (let first = 0; first < cells.length; first++) {
      if (pieceOf[first] >= 0) continue;
      pieceOf[(cells[end++] = first)] = count;
      depths[first] = 0;
      for (let at = starts[count]; at < end; at++) {
        const cell = cells[at];
        for (let side = SIDES * cell; side < SIDES * cell + SIDES; side++) {
          const next = neighbours[side];
          if (next === NO_NEIGHBOUR) break;
          if (pieceOf[next] >= 0 || truth[joins[side] ^ flip] === flip) continue;
          pieceOf[(cells[end++] = next)] = count;
          parents[next] = cell;
          links[next] = joins[side];
          depths[next] = depths[cell] + 1;
        }
      }
      starts[++count] = end;
    }
    this.count = count;
  }

  /** The joins between two cells of one piece. */
  citePath(store: Store, a: Cell, b: Cell): void {
    const { parents, links, depths } = this;
    while (a !== b) {
      const deeper = depths[a] < depths[b] ? b : a;
      store.cite(links[deeper]);
      if (deeper === a) a = parents[a];
      else b = parents[b];
    }
  }

  /** The joins that hold a piece together. */
  citeTree(store: Store, piece: number): void {
    for (let at = this.starts[piece] + 1; at < this.starts[piece + 1]; at++)
      store.cite(this.links[this.cells[at]]);
  }

  /** The borders around a piece, which has no other way out but `exit`. */
  citeOutline(store: Store, piece: number, exit?: Literal): void {
    const { cells, pieceOf, neighbours, joins } = this;
    for (let at = this.starts[piece]; at < this.starts[piece + 1]; at++) {
      for (
        let side = SIDES * cells[at];
        side < SIDES * cells[at] + SIDES && neighbours[side] !== NO_NEIGHBOUR;
        side++
      ) {
        if (pieceOf[neighbours[side]] !== piece && joins[side] !== exit) store.cite(not(joins[side]));
      }
    }
  }
}
