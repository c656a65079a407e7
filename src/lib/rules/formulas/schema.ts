import * as v from 'valibot';
import {
  CLUE_PLACES,
  FIGURES,
  type FormulaKind,
  KIND_LIMITS,
  PRINTED,
  RULE_PLACES,
} from '../../puzzle/formula-kind.ts';
import { RULESET_LIMITS } from '../../puzzle/ruleset.ts';
import { kindId, text } from '../tiling/common/schemas.ts';

/**
 * Whether its formula makes sense is for `definitionFaults`.
 * @internal
 */
export const formulaKindSchema: v.GenericSchema<unknown, FormulaKind> = v.strictObject({
  kind: kindId,
  name: text(RULESET_LIMITS.name),
  sentence: text(KIND_LIMITS.sentence),
  place: v.picklist([...CLUE_PLACES, ...RULE_PLACES]),
  printed: v.optional(v.picklist(PRINTED)),
  look: v.optional(
    v.strictObject({
      figure: v.optional(v.picklist([...new Set(Object.values(FIGURES).flat())])),
      colour: v.optional(
        v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'must be a colour, such as "#FF8800"')),
      ),
      label: v.optional(text(KIND_LIMITS.label)),
    }),
  ),
  formula: v.string(),
  allGiven: v.optional(v.boolean()),
  readyMade: v.optional(
    v.strictObject({
      id: kindId,
      settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    }),
  ),
});
