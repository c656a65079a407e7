// The extra field of our own links. A picture cannot tell every kind from every other, and some rules draw nothing,
// so the field lists the clues, with a checksum that shows whether the drawing is still the one they made.
import * as v from 'valibot';
import { parseWith } from '../../puzzle/parse-with.ts';
import type { Clue, Puzzle } from '../../puzzle/puzzle.ts';
import { clueSchema } from '../../rules/puzzle-schema.ts';
import { checkDrawing, checkLimit } from '../parsing/limits.ts';
import { type Fields, fieldsOf, isFields, listOf, parseJson, textOf } from '../parsing/loose.ts';
import { damaged, hash, packDeflate, unpackDeflate } from '../parsing/packing.ts';

export const CARRIED_KEY = 'omino';

/** The clues and regions that a link was written from. The givens are only in its grid. */
export interface Listing {
  readonly clues: readonly Clue[];
  readonly regions: unknown;
  /** The link's drawing and rules are as they were written. */
  readonly intact: boolean;
}

export interface Carried {
  readonly ruleset?: unknown;
  readonly stage?: unknown;
  /** Links of the first release have none. */
  readonly listing?: Listing;
}

const WHAT = 'link';
const cluesSchema = v.object({ clues: v.array(clueSchema) });

/** Blind to what re-packing changes: the order of keys, numbers for numerals, and the loss of empty fields. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isFields(value)) return String(value ?? '');
  const isBlank = (field: unknown): boolean => field === '' || (Array.isArray(field) && !field.length);
  return Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])])
    .filter(([, field]) => !isBlank(field));
}

/** Links in the wild hold this value, so the way to compute it cannot change. */
const checksumOf = (...parts: unknown[]): string => hash(JSON.stringify(canonical(parts)));

/** `drawing` is the format's own data for all that is on the board. Its reader must pass the same to `readCarried`. */
export function writeCarried(
  { ruleset, stage, regions }: Puzzle,
  clues: readonly Clue[],
  drawing: unknown,
): Fields {
  const checksum = checksumOf(drawing, ruleset, regions, clues);
  // One packed text is shorter, and passes unharmed through SudokuPad's zipper, which renames keys.
  return { ruleset, stage, listing: packDeflate(JSON.stringify({ checksum, regions, clues })) };
}

export function readCarried(field: unknown, drawing: unknown): Carried {
  const { ruleset, stage, listing } = fieldsOf(field);
  if (listing === undefined) return { ruleset, stage };
  const data = parseJson(unpackDeflate(textOf(listing), WHAT));
  if (!isFields(data)) throw damaged(WHAT, 'its list of clues cannot be read');
  checkLimit('shapes', listOf(data.clues).length);
  const { clues } = parseWith(cluesSchema, data, "The link's list of clues");
  checkDrawing(clues.flatMap((clue) => clue.drawing ?? []));
  const intact = data.checksum === checksumOf(drawing, ruleset, data.regions, data.clues);
  return { ruleset, stage, listing: { clues, regions: data.regions, intact } };
}
