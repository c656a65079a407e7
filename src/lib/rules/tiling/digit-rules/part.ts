import type { DigitSetTest, TileCases, TileDemands, TileFilter } from '../../../model/tiling/demands.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import type { DigitRule, TileValue } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { SolvedTile } from '../solved-tile.ts';

export type RuleNamed<Name> = Extract<DigitRule, { rule: Name }>;

/** One sort of rule about the digits in a tile. Which tiles it applies to is not its concern. */
export interface DigitPart<Rule> {
  /** Finishes a sentence that begins "Every tile". */
  words(rule: Rule): string;
  /** `distinct` says that other rules already keep the digits of these tiles different. */
  filter(rule: Rule, grid: Grid, distinct: boolean): TileFilter;
  /** A stronger way than the filter to say it of all tiles at once, if there is one. */
  constrainAll?(rule: Rule, grid: Grid, tiles: TileDemands): void;
  /** The rule as a test of a set of different digits, if the tile's shape does not matter to it. */
  digitSet?(rule: Rule): DigitSetTest | undefined;
  /** The few ways in which a tile can obey the rule, if they are worth listing. */
  cases?(rule: Rule, grid: Grid): TileCases | undefined;
  check(rule: Rule, tile: SolvedTile): boolean;
}

/** A value as a filter sees it. A shape without a number gives 0, which no sum or digit equals. */
export const valueFor = (value: TileValue, tile: Tile): number =>
  value === 'size' ? tile.cells.length : value === 'number' ? (tile.shape.number ?? 0) : value;

/** A value as a check sees it. */
export function solvedValue(value: TileValue, { cells, shape }: SolvedTile): number {
  if (typeof value === 'number') return value;
  return value === 'size' ? cells.length : (shape?.number ?? NaN);
}
