import type { Digits } from '../../../model/digits.ts';
import type { Model } from '../../../model/model.ts';
import type { DigitSetTest } from '../../../model/tile-demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Catalogue, Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { Entry, PlacedClue } from '../../core/kind.ts';
import type { Ray } from '../../core/rays.ts';
import type { SolvedTile } from '../common/solved-tile.ts';

/** Everything about one thing that a marker can give. Its look, and where it may stand, are not its concern. */
export interface MarkerMeaning {
  /** Finishes "The digit in a circle is". Null if the marker only marks its tile. */
  readonly words: string | null;
  /** Finishes "Its printed value gives", in the ruleset editor. */
  readonly option: string;
  /** What a marker that has no glyph is called. */
  readonly labelName: string;
  /** A button of its own in the ruleset editor, and the marker that it adds. */
  readonly button?: { readonly title: string } & Pick<Marker, 'kind' | 'look' | 'reads'>;
  /** For a marker that points. Each of its clues has one or more arrows, in `lines`. */
  readonly arrows?: Arrows;
  /**
   * For a marker that stands on a cell, an edge or a corner, and leaves the digits there alone. Its clues list the
   * cells that meet there, and count as standing in the first. This gives them for a tile that can take the marker.
   */
  point?(tile: Tile, grid: Grid): readonly Cell[] | undefined;

  /** Sentences that begin with `subject`. */
  faults(subject: string, catalogue: Catalogue): string[];
  /** How a marker says it through the digit in its cell. */
  readonly digit: Reading | Refusal;
  /** How it says it through a printed value. */
  readonly printed: PrintedReading | Refusal;
  /**
   * What a player reads off a finished tile at a marker's place: the number or name that it must give, if any.
   * Shares no logic with the readings' `constrain`, so that each checks the other.
   */
  truth(tile: SolvedTile, clue: PlacedClue): number | string | undefined;
}

export interface Arrows {
  /** Those that a marker in this cell may have. */
  from(cell: Cell, grid: Grid): Ray[];
  /** What is wrong with any other. */
  readonly fault: string;
}

/** Why a marker cannot speak this way. It finishes a sentence that begins with the marker's name. */
export type Refusal = string;

export interface Reading {
  /** The digits that an undecided cell may hold if it is to get the marker, whatever is then written on that. */
  digitsUnder(tile: Tile, cell: Cell, digits: Int32Array, grid: Grid): Digits;
  /** Tells the model what one marker says of the tile that covers it. */
  constrain(clue: PlacedClue, model: Model, tiling: Tiling): void;
  /** Passes the digits of every tile that has such a marker, if none repeats. A hint, for markers not yet placed. */
  readonly digitSet?: DigitSetTest;
}

export interface PrintedReading extends Reading {
  entry(catalogue: Catalogue): Entry;
  /** The greatest value worth drawing at random, if that is not the grid's size. */
  likely?(size: number): number;
}
