// The schemas from which a ruleset's parts build theirs.
import * as v from 'valibot';
import { RULESET_LIMITS } from '../../../puzzle/ruleset.ts';

/** A schema for every field, so that one which a type gains cannot be forgotten. */
export type FieldSchemas<T> = { readonly [Field in keyof T]-?: v.GenericSchema<unknown, T[Field]> };

export const whole = (least: number, most: number): v.GenericSchema<number> => {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};

export const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(/\S/, 'must not be blank'),
    v.maxLength(most, `must have at most ${most} characters`),
  );

export const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  least: number,
  most: number,
): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.array(item),
    v.minLength(least, 'must not be empty'),
    v.maxLength(most, `must have at most ${most} entries`),
  );

export const shapeName = text(RULESET_LIMITS.shapeName);

export const number = whole(1, RULESET_LIMITS.number);

/** The id of a kind of clue that a ruleset defines. */
export const kindId = v.pipe(
  v.string(),
  v.regex(
    /^[a-z][a-z0-9-]{0,39}$/,
    'must be up to 40 small letters, digits and hyphens, starting with a letter',
  ),
);
