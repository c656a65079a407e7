import type { Ruleset, Tiling } from '../puzzle/ruleset.ts';
import { STANDARD_KINDS } from './clues/index.ts';
import type { ClueKind } from './core/kind.ts';
import { tilingKinds } from './tiling/index.ts';

const byId = (kinds: readonly ClueKind[]): ReadonlyMap<string, ClueKind> =>
  new Map(kinds.map((kind) => [kind.id, kind]));

const WITHOUT_TILING = byId(STANDARD_KINDS);
const byTiling = new WeakMap<Tiling, ReadonlyMap<string, ClueKind>>();

/** Every clue kind a ruleset admits: those its tiling defines, then the standard ones. */
export function kindsOf({ tiling }: Ruleset): ReadonlyMap<string, ClueKind> {
  if (!tiling) return WITHOUT_TILING;
  let kinds = byTiling.get(tiling);
  if (!kinds) byTiling.set(tiling, (kinds = byId([...tilingKinds(tiling), ...STANDARD_KINDS])));
  return kinds;
}
