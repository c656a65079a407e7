import { FALSE, type Literal, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import { Pieces } from './pieces.ts';

/** Under whole coverage, an area with borders all round is as large as some tiles are together. */
export class PocketPruner implements Pruner {
  readonly watches: readonly Variable[] = [];
  readonly watchesFacts: readonly Literal[];
  readonly costly = true;
  private readonly pockets: Pieces;
  private readonly covered: readonly Literal[];
  /** By area: tiles can add up to it. */
  private readonly fillable: Uint8Array;

  constructor({ catalogue, grid }: Frame, facts: TilingFacts) {
    this.watchesFacts = facts.joined;
    this.covered = facts.covered;
    this.pockets = new Pieces(facts);
    this.fillable = new Uint8Array(grid.cells.length + 1).fill(1, 0, 1);
    this.fillable.forEach((_, area) =>
      catalogue.sizes.forEach((size) => (this.fillable[area] |= this.fillable[area - size])),
    );
  }

  prune(store: Store): boolean {
    const { pockets } = this;
    pockets.cut(store, false);
    let smallest = -1;
    for (let pocket = 0; pocket < pockets.count; pocket++) {
      if (
        this.fillable[pockets.sizeOf(pocket)] ||
        this.covered[pockets.cells[pockets.starts[pocket]]] === FALSE
      )
        continue;
      if (smallest < 0 || pockets.sizeOf(pocket) < pockets.sizeOf(smallest)) smallest = pocket;
    }
    if (smallest < 0) return true;
    store.beginCiting();
    pockets.citeOutline(store, smallest);
    return store.fail(store.cited());
  }
}
