import * as v from 'valibot';
import { KIND_LIMITS } from '../puzzle/formula-kind.ts';
import { normalName } from '../puzzle/grid.ts';
import { MAX_RECTANGLE_SIZE, type Ruleset, RULESET_LIMITS, type TileRule } from '../puzzle/ruleset.ts';
import { COLOUR_RULE_NAMES, TILED_COLOURS } from '../puzzle/shading.ts';
import { formulaKindSchema } from './formulas/schema.ts';
import { comparisonSchema } from './tiling/common/comparison.ts';
import { MEANING_NAMES } from './tiling/meanings/index.ts';
import { kindId, list, number, shapeName, text, whole } from './tiling/common/schemas.ts';
import { TILE_RULES } from './tiling/tile-rules/index.ts';

const flag = v.optional(v.boolean());
const name = text(RULESET_LIMITS.name);
const uses = {
  least: v.optional(whole(0, RULESET_LIMITS.number)),
  most: v.optional(whole(0, RULESET_LIMITS.number)),
};

const picture = v.pipe(
  v.string(),
  v.regex(/^[X.]{1,16}(\/[X.]{1,16}){0,15}$/, 'must be up to 16 rows of up to 16 "X" and ".", joined by "/"'),
);

const catalogue = v.strictObject({
  family: v.picklist(['any', 'rectangles', 'squares', 'symmetric', 'listed']),
  symmetry: v.optional(v.picklist(['half-turn', 'mirror'])),
  sizes: v.optional(list(whole(1, MAX_RECTANGLE_SIZE), 1, MAX_RECTANGLE_SIZE)),
  shapes: v.optional(
    list(
      v.strictObject({ name: shapeName, picture, number: v.optional(number), ...uses }),
      0,
      RULESET_LIMITS.shapes,
    ),
  ),
  sameUnder: v.optional(v.picklist(['rotation-and-reflection', 'rotation', 'translation'])),
  ...uses,
});

// Each part's `fields` are typed by its own rule, which a list of all parts cannot carry.
const rule = v.variant(
  'rule',
  TILE_RULES.map(({ name, fields }) => v.strictObject({ rule: v.literal(name), ...fields })),
) as v.GenericSchema<unknown, TileRule>;

const marker = v.strictObject({
  kind: kindId,
  name,
  look: v.picklist(['star', 'circle', 'square', 'diamond', 'sun', 'label', 'white-dot', 'grey-dot']),
  reads: v.picklist(['digit', 'printed']),
  gives: v.picklist(MEANING_NAMES),
  first: flag,
});

const pairSide = v.lazy((input) =>
  typeof input === 'string' ? v.picklist(['any', 'never']) : comparisonSchema,
);

const pair = v.strictObject({
  kind: kindId,
  name,
  look: v.picklist(['white-dot', 'black-dot', 'grey-dot', 'diamond', 'bar']),
  inside: pairSide,
  across: pairSide,
  allGiven: flag,
});

const colourRules = v.optional(list(v.picklist(COLOUR_RULE_NAMES), 0, RULESET_LIMITS.rules));

const shading = v.strictObject({
  shaded: colourRules,
  unshaded: colourRules,
  tiles: v.optional(v.picklist(TILED_COLOURS)),
});

export const cellName = v.pipe(
  v.string(),
  v.regex(/^r\d{1,2}c\d{1,2}$/i, 'must name a cell, such as "r1c1"'),
  v.transform(normalName),
);

/** The form of a ruleset that a file spells out. Whether its parts make sense together is for `rulesetFaults`. */
export const rulesetSchema: v.GenericSchema<unknown, Ruleset> = v.strictObject({
  name,
  boxes: v.boolean(),
  tiling: v.optional(
    v.strictObject({
      holes: v.optional(list(cellName, 0, 256)),
      partial: flag,
      catalogue,
      rules: list(rule, 0, RULESET_LIMITS.rules),
      markers: v.optional(list(marker, 0, RULESET_LIMITS.markers)),
      pairs: v.optional(list(pair, 0, RULESET_LIMITS.pairs)),
    }),
  ),
  shading: v.optional(shading),
  kinds: v.optional(list(formulaKindSchema, 0, KIND_LIMITS.kinds)),
});
