import { atMostOneBit } from '../../engine/bits.ts';
import { checkDeadline } from '../../engine/deadline.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Model } from '../model.ts';
import type { TileFilter } from '../tile-demands.ts';
import { fuseFilters } from './filters.ts';
import type { Frame } from './frame.ts';
import { ScratchTile } from './scratch-tile.ts';

/** Tries a placement on the digits that the clues allow, leaving the tile and its narrowed digits to be read. */
export class Sieve {
  readonly tile: ScratchTile;
  readonly digits: Int32Array;
  private readonly model: Model;
  private readonly filter: TileFilter;
  private readonly anyShape: boolean;
  /** 1 at `a * cellCount + b` if two cells may not hold the same digit when they share a tile. */
  private readonly differ: Uint8Array;

  constructor(model: Model, frame: Frame) {
    const cellCount = model.grid.cells.length;
    this.model = model;
    this.tile = new ScratchTile(frame);
    this.digits = new Int32Array(cellCount);
    this.filter = fuseFilters(frame);
    this.anyShape = frame.anyShape;
    this.differ = new Uint8Array(cellCount * cellCount);
    if (!frame.demands.repeatsAllowed) this.differ.fill(1);
    else
      for (const { cells: group } of model.distinctGroups)
        for (const a of group) for (const b of group) this.differ[a * cellCount + b] = 1;
  }

  passes(grown: Int32Array, size: number): boolean {
    const { tile, digits } = this;
    const { allowed } = this.model;
    checkDeadline();
    tile.fill(grown, 0, size);
    const { cells } = tile;
    if (!this.anyShape && !tile.findShape()) return false;
    for (let at = 0; at < size; at++) digits[cells[at]] = allowed[cells[at]];
    return this.narrow();
  }

  /** Takes a cell's one digit from those of the tile that may not repeat it. False if that empties one. */
  spread(cell: Cell): boolean {
    const { digits, differ } = this;
    for (const other of this.tile.cells) {
      if (other !== cell && differ[cell * digits.length + other] && !(digits[other] &= ~digits[cell]))
        return false;
    }
    return true;
  }

  /** Filters the tile and digits as they stand. */
  narrow(): boolean {
    return this.filter(this.tile, this.digits) && !this.repeats();
  }

  /** Whether two cells that must differ are down to the same digit. */
  repeats(): boolean {
    const { digits } = this;
    const { cells } = this.tile;
    let fixed = 0;
    for (let at = 0; at < cells.length; at++) {
      const digit = digits[cells[at]];
      if (!atMostOneBit(digit)) continue;
      for (let earlier = 0; fixed & digit && earlier < at; earlier++) {
        if (digits[cells[earlier]] === digit && this.differ[cells[at] * digits.length + cells[earlier]])
          return true;
      }
      fixed |= digit;
    }
    return false;
  }
}
