import { RULESET_LIMITS, type TileRule, type Tiling } from '$lib/puzzle/ruleset.ts';
import { newRules } from '$lib/rules/composing/parts.ts';
import type { TileRulePart } from '$lib/rules/tiling/tile-rules/part.ts';

/** For each button's words, what a click does; nothing where it is disabled. */
export type Additions = Readonly<Record<string, (() => void) | undefined>>;

export function additionsOf<Part>(
  parts: Readonly<Record<string, Part | undefined>>,
  hasRoom: boolean,
  add: (part: Part) => void,
): Additions {
  return Object.fromEntries(
    Object.entries(parts).map(([words, part]) => [words, hasRoom && part ? () => add(part) : undefined]),
  );
}

export function ruleAdditions(
  tiling: Tiling,
  section: TileRulePart<TileRule>['section'],
  onchange: (tiling: Tiling) => void,
): Additions {
  const { rules } = tiling;
  return additionsOf(newRules(tiling, section), rules.length < RULESET_LIMITS.rules, (rule) =>
    onchange({ ...tiling, rules: [...rules, rule] }),
  );
}
