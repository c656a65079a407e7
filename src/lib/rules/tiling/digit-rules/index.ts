import type { TileDemands, TileFilter } from '../../../model/tiling/demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { DigitRule, TileRule, TileScope, Tiling } from '../../../puzzle/ruleset.ts';
import type { SolvedTile } from '../solved-tile.ts';
import { listWords, markerNoun, withArticle } from '../words.ts';
import { neighbours } from './neighbours.ts';
import { noRepeats } from './no-repeats.ts';
import { occurs } from './occurs.ts';
import type { DigitPart, RuleNamed } from './part.ts';
import { run } from './run.ts';
import { sum } from './sum.ts';

const PARTS: { readonly [Name in DigitRule['rule']]: DigitPart<RuleNamed<Name>> } = {
  'no-repeats': noRepeats,
  run,
  sum,
  occurs,
  neighbours,
};

const partOf = (rule: DigitRule): DigitPart<DigitRule> => PARTS[rule.rule];

export const isDigitRule = (rule: TileRule): rule is DigitRule => rule.rule in PARTS;

/** The rules that come with a kind of marker, or those that need none. */
export const digitRulesOf = ({ rules }: Tiling, marker?: string): DigitRule[] =>
  rules.filter(isDigitRule).filter((rule) => rule.marker === marker);

export function digitRuleSentence(rule: DigitRule, { markers = [] }: Tiling): string {
  const marker = markers.find(({ kind }) => kind === rule.marker);
  const shaped = rule.shapes ? ` of shape ${listWords(rule.shapes, 'or')}` : '';
  const marked = marker ? ` with ${withArticle(markerNoun(marker))}` : '';
  if (rule.rule === 'no-repeats') return `No digit repeats in a tile${shaped}${marked}.`;
  return `Every tile${shaped}${marked} ${partOf(rule).words(rule)}.`;
}

/** Whether the tiling's rules keep the digits different in every tile of a scope. */
function keepsDistinct({ rules }: Tiling, { marker, shapes }: TileScope): boolean {
  return rules.some(
    (other) =>
      (other.rule === 'no-repeats' || other.rule === 'run') &&
      (other.marker === undefined || other.marker === marker) &&
      (!other.shapes || shapes?.every((name) => other.shapes?.includes(name))),
  );
}

/** The rule's filter, which lets tiles of other shapes pass. Looking for its marker is left to the caller. */
export function digitRuleFilter(rule: DigitRule, tiling: Tiling, grid: Grid): TileFilter {
  const filter = partOf(rule).filter(rule, grid, keepsDistinct(tiling, rule));
  if (!rule.shapes) return filter;
  const names = new Set<string | undefined>(rule.shapes);
  return (tile, digits) => !names.has(tile.shape.name) || filter(tile, digits);
}

/** States the rules that need no marker. The others are stated by each marker. */
export function constrainDigitRules(tiling: Tiling, grid: Grid, tiles: TileDemands): void {
  for (const rule of digitRulesOf(tiling)) {
    const part = partOf(rule);
    if (part.constrainAll && !rule.shapes) part.constrainAll(rule, grid, tiles);
    else tiles.filter(digitRuleFilter(rule, tiling, grid));
    hintDigitRule(rule, tiles);
    const cases = rule.shapes ? undefined : part.cases?.(rule, grid);
    if (cases) tiles.hintCases(cases);
  }
}

/** Passes on what a rule says of the set of digits in every tile, or in the one that covers `at`. */
export function hintDigitRule(rule: DigitRule, tiles: TileDemands, at?: Cell): void {
  const test = rule.shapes ? undefined : partOf(rule).digitSet?.(rule);
  if (test) tiles.hintDigitSet(test, at);
}

/** True also of a tile whose shape the rule does not speak of. Looking for its marker is left to the caller. */
export function obeys(tile: SolvedTile, rule: DigitRule): boolean {
  const applies = rule.shapes?.some((name) => name === tile.shape?.name) ?? true;
  return !applies || partOf(rule).check(rule, tile);
}
