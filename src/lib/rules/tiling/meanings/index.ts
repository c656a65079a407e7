import { InputError } from '../../../puzzle/input-error.ts';
import type { Catalogue, Marker } from '../../../puzzle/ruleset.ts';
import type { Entry } from '../../core/kind.ts';
import { arrows } from './arrows.ts';
import { block } from './block.ts';
import { centre } from './centre.ts';
import { greatest, least } from './extremes.ts';
import type { MarkerMeaning, Reading } from './meaning.ts';
import { nothing } from './nothing.ts';
import { number } from './number.ts';
import { seen } from './seen.ts';
import { shape } from './shape.ts';
import { side } from './side.ts';
import { size } from './size.ts';
import { sum } from './sum.ts';

/** What a marker can give, by the name in its `gives`. */
export const MEANINGS = {
  nothing,
  size,
  sum,
  shape,
  number,
  least,
  greatest,
  seen,
  block,
  arrows,
  side,
  centre,
} satisfies Record<string, MarkerMeaning>;

declare module '../../../puzzle/ruleset.ts' {
  interface Registered {
    readonly meaning: keyof typeof MEANINGS;
  }
}

export const MEANING_NAMES = Object.keys(MEANINGS) as Marker['gives'][];

export function readingOf({ name, gives, reads }: Marker): Reading {
  const reading = MEANINGS[gives][reads];
  if (typeof reading === 'string') throw new InputError(`The marker "${name}" ${reading}.`);
  return reading;
}

/** What is printed on a marker's clues. */
export function entryOf(
  { gives, reads }: Pick<Marker, 'gives' | 'reads'>,
  catalogue: Catalogue,
): Entry | undefined {
  const { printed } = MEANINGS[gives];
  return reads === 'printed' && typeof printed !== 'string' ? printed.entry(catalogue) : undefined;
}
