import type { Marker, Uses } from '../../../puzzle/ruleset.ts';

/** Such as "exactly one" or "at most twice". */
export function boundsWords({ least = 0, most = Infinity }: Uses, word: (count: number) => string): string {
  if (least === most) return `exactly ${word(least)}`;
  if (most === Infinity) return `at least ${word(least)}`;
  return least ? `at least ${word(least)} and at most ${word(most)}` : `at most ${word(most)}`;
}

/** What a solver would call a marker. */
export const markerNoun = ({ look, name }: Marker): string =>
  look === 'label' ? name.toLowerCase() : look.replace('-', ' ');
