import type { Ruleset } from '../puzzle/ruleset.ts';
import { STANDARD_KINDS } from './clues/index.ts';
import type { ClueKind } from './core/kind.ts';
import type { Layer } from './core/layer.ts';
import { formulaKinds } from './formulas/kind.ts';
import { HIDDEN_LAYERS } from './layers.ts';

const byId = (kinds: readonly ClueKind[]): ReadonlyMap<string, ClueKind> =>
  new Map(kinds.map((kind) => [kind.id, kind]));

const WITHOUT_LAYERS = byId(STANDARD_KINDS);
const byRuleset = new WeakMap<Ruleset, ReadonlyMap<string, ClueKind>>();

export const layersIn = (ruleset: Ruleset): Layer[] => HIDDEN_LAYERS.filter((layer) => layer.isIn(ruleset));

/** Every clue kind a ruleset admits: those its layers bring, those of its formulas, then the standard ones. */
export function kindsOf(ruleset: Ruleset): ReadonlyMap<string, ClueKind> {
  const layers = layersIn(ruleset);
  if (!layers.length && !ruleset.kinds) return WITHOUT_LAYERS;
  let kinds = byRuleset.get(ruleset);
  if (!kinds) {
    kinds = byId([
      ...layers.flatMap((layer) => layer.kinds(ruleset)),
      ...formulaKinds(ruleset),
      ...STANDARD_KINDS,
    ]);
    byRuleset.set(ruleset, kinds);
  }
  return kinds;
}
