import type { Cell } from '../puzzle/grid.ts';

/** A shape of the catalogue. Tiles have the same shape exactly when they share this object. */
export interface TileShape {
  /** Small, and distinct within a catalogue. */
  readonly id: number;
  readonly size: number;
  /** The ruleset's name for it, if it has one. */
  readonly name?: string;
  readonly number?: number;
  readonly least: number;
  /** Infinity if there is no limit. */
  readonly most: number;
}

/** One placement. The tile layer reuses the object, so a filter may not keep it. */
export interface Tile {
  /** In reading order. */
  readonly cells: readonly Cell[];
  readonly shape: TileShape;
  has(cell: Cell): boolean;
}
