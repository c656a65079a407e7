// The edits of a design's shading.
import { FormulaFault } from '../../formula/fault.ts';
import { withField } from '../../puzzle/edits.ts';
import type { Tiling } from '../../puzzle/ruleset.ts';
import {
  COLOUR_RULE_NAMES,
  type ColourRuleName,
  hasRule,
  type Shade,
  type Shading,
} from '../../puzzle/shading.ts';
import { readFormula } from '../formulas/read.ts';
import { BLANK_DESIGN, type Design, spelling } from './design.ts';
import { unlessEmpty } from './tidy.ts';

/** A tiling of which nothing is asked would only multiply the solutions, unless a formula speaks of it. */
function withoutIdleTiling({ size, ruleset }: Design): Design {
  const isIdle =
    spelling({ ...ruleset.tiling, partial: false }) === spelling(BLANK_DESIGN.ruleset.tiling) &&
    !ruleset.kinds?.some(
      (kind) => readFormula(kind, { ...ruleset, tiling: undefined }) instanceof FormulaFault,
    );
  return { size, ruleset: isIdle ? withField(ruleset, 'tiling', undefined) : ruleset };
}

const withShading = ({ size, ruleset }: Design, shading: Shading | undefined): Design => ({
  size,
  ruleset: withField(ruleset, 'shading', shading),
});

export function switchShading(design: Design, on: boolean): Design {
  if (on) return design.ruleset.shading ? design : withoutIdleTiling(withShading(design, {}));
  return withShading(withTiledColour(design, undefined), undefined);
}

export function withColourRule(design: Design, shade: Shade, rule: ColourRuleName, on: boolean): Design {
  const { shading = {} } = design.ruleset;
  const rules = COLOUR_RULE_NAMES.filter((each) => (each === rule ? on : hasRule(shading, shade, each)));
  return withShading(design, withField(shading, shade, unlessEmpty(rules)));
}

/** Makes a colour's groups the tiles, with the coverage that this needs, or frees the tiles from the colours. */
export function withTiledColour(design: Design, tiles: Shading['tiles']): Design {
  const { shading = {} } = design.ruleset;
  if (tiles === shading.tiles) return design;
  const { size, ruleset } = withShading(design, withField(shading, 'tiles', tiles));
  if (!tiles) return withoutIdleTiling({ size, ruleset });
  const old: Tiling = ruleset.tiling ?? { catalogue: { family: 'any' }, rules: [] };
  const tiling = withField(withField(old, 'holes', undefined), 'partial', tiles !== 'both' || undefined);
  return { size, ruleset: { ...ruleset, tiling } };
}
