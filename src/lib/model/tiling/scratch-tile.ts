import type { Cell } from '../../puzzle/grid.ts';
import type { TileCatalogue } from '../../tiles/catalogue.ts';
import type { Tile, TileShape } from '../../tiles/tile.ts';
import type { Frame } from './frame.ts';

/** The one `Tile` that filters see, refilled for each placement. Its shape is looked up only if someone asks. */
export class ScratchTile implements Tile {
  readonly cells: Cell[] = [];
  private readonly present: Uint8Array;
  private readonly catalogue: TileCatalogue;
  private knownShape: TileShape | undefined;

  constructor({ grid, catalogue }: Frame) {
    this.present = new Uint8Array(grid.cells.length);
    this.catalogue = catalogue;
  }

  get shape(): TileShape {
    return this.findShape() as TileShape;
  }

  findShape(): TileShape | undefined {
    return (this.knownShape ??= this.catalogue.shapeOf(this.cells));
  }

  has(cell: Cell): boolean {
    return this.present[cell] === 1;
  }

  /** Takes the cells from `start` up to `end` of a list, in any order. */
  fill(list: ArrayLike<Cell>, start: number, end: number): void {
    const { cells, present } = this;
    for (let at = 0; at < cells.length; at++) present[cells[at]] = 0;
    while (cells.length > end - start) cells.pop();
    for (let count = 0; count < end - start; count++) {
      const cell = list[start + count];
      let at = count;
      for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
      cells[at] = cell;
      present[cell] = 1;
    }
    this.knownShape = undefined;
  }
}
