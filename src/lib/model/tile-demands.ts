import type { Literal } from '../engine/literal.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Tile } from '../tiles/tile.ts';
import type { Digits } from './digits.ts';
import type { Term } from './terms/term.ts';
import type { Terms } from './terms/terms.ts';

/**
 * Narrows the digits of one tile whose cells are known. `digits[cell]` is a mask of what the cell may still
 * hold. A filter clears bits, only in the tile's own cells, and returns false if the tile cannot stand.
 * It must be exact once every cell has one digit, and may use nothing but the tile and its cells' masks.
 */
export type TileFilter = (tile: Tile, digits: Int32Array) => boolean;

/** Tests the digits on the two sides of an edge, the earlier cell's first. */
export type DigitPairTest = (a: number, b: number) => boolean;

/** Tests the set of digits in a tile where none repeats, and so `size` is their number. */
export type DigitSetTest = (digits: Digits, size: number) => boolean;

/**
 * Splits a placement into cases: for each, narrows the tile's masks in `digits` afresh and calls `visit`, which may
 * narrow them further. Every way to fill the tile that passes the filters must fall under exactly one case.
 */
export type TileCases = (tile: Tile, digits: Int32Array, visit: () => void) => void;

/** Writes logic over edges to the model, given the literal that two neighbours share a tile. */
export type EdgeLogic = (joined: (a: Cell, b: Cell) => Literal) => void;

/** A truth about digits, and about which cells share a tile. */
export type TileTruth = (terms: Terms, sameTile: (a: Cell, b: Cell) => Term) => Term;

/** Things that tiles use up, such as a shape, and how many tiles must and may claim each. */
export interface Quota {
  /** The keys that a tile claims, each once. */
  claims(tile: Tile): readonly number[];
  most(key: number): number;
  /** For the keys that must be claimed, how often at least. */
  readonly least?: ReadonlyMap<number, number>;
}

/** All that rules may say about the hidden tiling. How it is searched is the compiler's business alone. */
export interface TileDemands {
  /** The cell is in some tile, even where coverage is partial. */
  cover(cell: Cell): void;
  /** Two cells, which need not touch, are in one tile. */
  together(a: Cell, b: Cell): void;
  /** Two neighbours are not in one tile. */
  apart(a: Cell, b: Cell): void;
  /** Every tile covers between `least` and `most` of these cells. */
  limit(cells: readonly Cell[], least: number, most: number): void;
  /** No digit repeats in any tile. */
  noRepeats(): void;
  /** Tiles of one size do not touch. */
  separateEqualSizes(): void;
  /** The digits of two neighbours pass `inside` if they share a tile, and `across` if not. */
  edge(a: Cell, b: Cell, inside: DigitPairTest, across: DigitPairTest): void;
  /** Applies to every tile, or only to the one that covers `at`. */
  filter(filter: TileFilter, at?: Cell): void;
  quota(quota: Quota): void;

  // The rest are hints. Each repeats part of a demand above in a form that prunes sooner, and may be ignored.

  /** If no digit repeats in a tile, every tile's digits pass, or those of the one that covers `at`. */
  hintDigitSet(test: DigitSetTest, at?: Cell): void;
  /** The digit in a cell is the size of its tile. */
  hintSizeDigit(cell: Cell): void;
  /** No two tiles share an edge, so neighbours that are both covered are in one tile. */
  hintTilesApart(): void;
  /** Placements are worth listing case by case. */
  hintCases(cases: TileCases): void;
  /** What a rule says of edges before any tile is whole. It is written once the edges have their facts. */
  hintEdgeLogic(write: EdgeLogic): void;
  /** Likewise, for when tiles are too many to list. */
  hintTruth(truth: TileTruth): void;
}
