// Applies digit rules to the tiles that they speak of: all, or those of some shapes or with a marker.
import type { TileDemands, TileFilter } from '../../../model/tile-demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { TileScope, Tiling } from '../../../puzzle/ruleset.ts';
import type { SolvedTile } from '../common/solved-tile.ts';
import { digitPartOf, type DigitRule, isDigitRule } from './index.ts';

/** The rules that come with a kind of marker. */
export const digitRulesOf = ({ rules }: Tiling, marker: string): DigitRule[] =>
  rules.filter(isDigitRule).filter((rule) => rule.marker === marker);

/** The rules that keep digits different, in all tiles or in some. */
export const distinctRules = ({ rules }: Tiling): DigitRule[] =>
  rules.filter(isDigitRule).filter((rule) => digitPartOf(rule).distinct);

/** Whether the tiling's rules keep the digits different in every tile of a scope. */
export function keepsDistinct(tiling: Tiling, { marker, shapes }: TileScope = {}): boolean {
  return distinctRules(tiling).some(
    (other) =>
      (other.marker === undefined || other.marker === marker) &&
      (!other.shapes || shapes?.every((name) => other.shapes?.includes(name))),
  );
}

/** The rule's filter, which lets tiles of other shapes pass. Looking for its marker is left to the caller. */
function filterOf(rule: DigitRule, tiling: Tiling, grid: Grid): TileFilter {
  const filter = digitPartOf(rule).filter(rule, grid, keepsDistinct(tiling, rule));
  if (!rule.shapes) return filter;
  const names = new Set<string | undefined>(rule.shapes);
  return (tile, digits) => !names.has(tile.shape.name) || filter(tile, digits);
}

/** The filters that a tile must pass if it has a kind of marker. */
export const markerRuleFilters = (tiling: Tiling, marker: string, grid: Grid): TileFilter[] =>
  digitRulesOf(tiling, marker).map((rule) => filterOf(rule, tiling, grid));

/** States a rule of every tile, or of the one that covers `at`. Looking for its marker is left to the caller. */
export function demandDigitRule(
  rule: DigitRule,
  tiling: Tiling,
  grid: Grid,
  tiles: TileDemands,
  at?: Cell,
): void {
  const part = digitPartOf(rule);
  if (rule.shapes) return tiles.filter(filterOf(rule, tiling, grid), at);
  if (part.constrainAll && at === undefined) part.constrainAll(rule, grid, tiles);
  else tiles.filter(filterOf(rule, tiling, grid), at);
  const test = part.digitSet?.(rule);
  if (test) tiles.hintDigitSet(test, at);
  const cases = at === undefined && part.cases?.(rule, grid);
  if (cases) tiles.hintCases(cases);
}

/** True also of a tile whose shape the rule does not speak of. Looking for its marker is left to the caller. */
export function obeys(tile: SolvedTile, rule: DigitRule): boolean {
  const applies = rule.shapes?.some((name) => name === tile.shape?.name) ?? true;
  return !applies || digitPartOf(rule).check(rule, tile);
}
