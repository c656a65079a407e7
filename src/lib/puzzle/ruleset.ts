import type { FormulaKind } from './formula-kind.ts';
import type { CellName } from './puzzle.ts';
import type { Shading } from './shading.ts';

/** The most cells in a tile, unless it is a rectangle, which may fill the grid. */
export const MAX_TILE_SIZE = 16;
export const MAX_RECTANGLE_SIZE = 256;

/** How many of each thing a ruleset may have. */
export const RULESET_LIMITS = {
  shapes: 200,
  rules: 40,
  markers: 6,
  pairs: 5,
  number: 256,
  name: 80,
  shapeName: 12,
};

/** The rules of a puzzle apart from its clues. Rows and columns always hold each digit once. */
export interface Ruleset {
  readonly name: string;
  /** Whether the usual boxes for the size apply. */
  readonly boxes: boolean;
  readonly tiling?: Tiling;
  readonly shading?: Shading;
  /** Clue kinds and whole-grid rules written as formulas. */
  readonly kinds?: readonly FormulaKind[];
}

/** A hidden tiling, composed from parts. */
export interface Tiling {
  /** Cells left out of the tiling. They still take a digit. */
  readonly holes?: readonly CellName[];
  /** Whether other cells may stay uncovered too. */
  readonly partial?: boolean;
  readonly catalogue: Catalogue;
  readonly rules: readonly TileRule[];
  /** Each entry defines a kind of clue that stands in a cell and speaks of that cell's tile. */
  readonly markers?: readonly Marker[];
  /** Each entry defines a kind of clue that stands on an edge. */
  readonly pairs?: readonly PairClue[];
}

/** How often a shape is used. Absent bounds are 0 and no limit. */
export interface Uses {
  readonly least?: number;
  readonly most?: number;
}

/** The shapes that tiles may have. Its own bounds apply to each shape that gives none. */
export interface Catalogue extends Uses {
  readonly family: 'any' | 'rectangles' | 'squares' | 'symmetric' | 'listed';
  /** What a symmetric family asks of a shape: that a half turn keeps it, or a mirror. Absent means either. */
  readonly symmetry?: 'half-turn' | 'mirror';
  /** Tile sizes. Absent means 1 up to the grid's side; a listed family takes them from its shapes. */
  readonly sizes?: readonly number[];
  /** The whole catalogue if the family is listed; otherwise names, numbers and bounds for some shapes. */
  readonly shapes?: readonly CatalogueShape[];
  /** Which moves keep a shape the same. Absent means both rotations and reflections. */
  readonly sameUnder?: 'rotation-and-reflection' | 'rotation' | 'translation';
}

export const isRectangular = ({ family }: Catalogue): boolean =>
  family === 'rectangles' || family === 'squares';

/** A bound on the cells in a tile: `MAX_TILE_SIZE`, unless the catalogue has larger rectangles. */
export const tileSizeBound = (catalogue: Catalogue): number =>
  Math.max(MAX_TILE_SIZE, ...(isRectangular(catalogue) ? (catalogue.sizes ?? []) : []));

export interface CatalogueShape extends Uses {
  readonly name: string;
  /** Rows of `X` and `.`, joined by `/`. */
  readonly picture: string;
  readonly number?: number;
}

/** A constant, the tile's number of cells, or its shape's number. */
export type TileValue = number | 'size' | 'number';

/** A test of two digits, in either order. */
export interface Comparison {
  readonly of: 'difference' | 'sum' | 'ratio';
  readonly is: 'exactly' | 'not' | 'at-least' | 'at-most';
  readonly value: number;
}

/** Which tiles a rule speaks of: those with one of these shapes, and with this marker. Absent means all. */
export interface TileScope {
  readonly shapes?: readonly string[];
  readonly marker?: string;
}

/**
 * The registries in rules/tiling declare its fields, so that these types follow them and yet import none of them:
 * `tileRule` in tile-rules/index.ts, and `meaning` in meanings/index.ts.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registered {}

export type TileRule = Registered['tileRule'];

export interface Marker {
  /** The `kind` of its clues. */
  readonly kind: string;
  readonly name: string;
  readonly look: 'star' | 'circle' | 'square' | 'diamond' | 'sun' | 'label' | 'white-dot' | 'grey-dot';
  /** Whether the marker speaks through the digit in its cell, or through a value printed on it. */
  readonly reads: 'digit' | 'printed';
  readonly gives: Registered['meaning'];
  /** It stands in its tile's first cell, in reading order. */
  readonly first?: boolean;
}

export interface PairClue {
  /** The `kind` of its clues. */
  readonly kind: string;
  readonly name: string;
  readonly look: 'white-dot' | 'black-dot' | 'grey-dot' | 'diamond' | 'bar';
  /** What the clue asks of its digits when both cells are in one tile. */
  readonly inside: Comparison | 'any' | 'never';
  /** What it asks otherwise. */
  readonly across: Comparison | 'any' | 'never';
  /** An edge without the clue fails its test. */
  readonly allGiven?: boolean;
}
