import * as v from 'valibot';
import { normalName } from '../puzzle/grid.ts';
import { MAX_TILE_SIZE, type Ruleset, RULESET_LIMITS } from '../puzzle/ruleset.ts';

const whole = (least: number, most: number): v.GenericSchema<number> => {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(/\S/, 'must not be blank'),
    v.maxLength(most, `must have at most ${most} characters`),
  );

const list = <Item>(item: v.GenericSchema<Item>, least: number, most: number): v.GenericSchema<Item[]> =>
  v.pipe(
    v.array(item),
    v.minLength(least, 'must not be empty'),
    v.maxLength(most, `must have at most ${most} entries`),
  );

const flag = v.optional(v.boolean());
const name = text(RULESET_LIMITS.name);
const shapeName = text(RULESET_LIMITS.shapeName);
const number = whole(1, RULESET_LIMITS.number);
const kind = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9-]{0,39}$/,
    'must be up to 40 small letters, digits and hyphens, starting with a letter',
  ),
);
const uses = {
  least: v.optional(whole(0, RULESET_LIMITS.number)),
  most: v.optional(whole(0, RULESET_LIMITS.number)),
};

const picture = v.pipe(
  v.string(),
  v.regex(/^[X.]{1,16}(\/[X.]{1,16}){0,15}$/, 'must be up to 16 rows of up to 16 "X" and ".", joined by "/"'),
);

const catalogue = v.strictObject({
  family: v.picklist(['any', 'rectangles', 'symmetric', 'listed']),
  symmetry: v.optional(v.picklist(['half-turn', 'mirror'])),
  sizes: v.optional(list(whole(1, MAX_TILE_SIZE), 1, MAX_TILE_SIZE)),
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

const tileValue = v.union(
  [number, v.picklist(['size', 'number'])],
  `must be "size", "number" or a whole number from 1 to ${RULESET_LIMITS.number}`,
);

const relation = v.strictObject({
  of: v.picklist(['difference', 'sum', 'ratio']),
  is: v.picklist(['exactly', 'not', 'at-least', 'at-most']),
  value: whole(0, 32),
});

const scope = { shapes: v.optional(list(shapeName, 1, RULESET_LIMITS.shapes)), marker: v.optional(kind) };

const rule = v.variant('rule', [
  v.strictObject({ rule: v.literal('no-repeats'), ...scope }),
  v.strictObject({ rule: v.literal('run'), ...scope }),
  v.strictObject({
    rule: v.literal('sum'),
    is: v.picklist(['equal', 'not-equal', 'divisible', 'not-divisible']),
    value: tileValue,
    ...scope,
  }),
  v.strictObject({ rule: v.literal('occurs'), digit: tileValue, times: whole(0, MAX_TILE_SIZE), ...scope }),
  v.strictObject({ rule: v.literal('neighbours'), relation, ...scope }),
  v.strictObject({ rule: v.literal('no-touching'), same: v.picklist(['shape', 'size']) }),
  v.strictObject({
    rule: v.literal('marker-count'),
    markers: list(kind, 1, RULESET_LIMITS.markers),
    least: v.optional(whole(0, MAX_TILE_SIZE)),
    most: v.optional(whole(0, MAX_TILE_SIZE)),
  }),
]);

const marker = v.strictObject({
  kind,
  name,
  look: v.picklist(['star', 'circle', 'square', 'diamond', 'sun', 'label']),
  reads: v.picklist(['digit', 'printed']),
  gives: v.picklist(['nothing', 'size', 'sum', 'shape', 'number', 'least', 'greatest', 'seen', 'block']),
  first: flag,
});

const pairSide = v.lazy((input) => (typeof input === 'string' ? v.picklist(['any', 'never']) : relation));

const pair = v.strictObject({
  kind,
  name,
  look: v.picklist(['white-dot', 'black-dot', 'grey-dot', 'diamond', 'bar']),
  inside: pairSide,
  across: pairSide,
  allGiven: flag,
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
});
