import type { Marker, Uses } from '../../puzzle/ruleset.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const numberWord = (count: number): string => NUMBERS[count] ?? `${count}`;

export const timesWord = (count: number): string =>
  count === 1 ? 'once' : count === 2 ? 'twice' : `${numberWord(count)} times`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const plural = (noun: string): string => (/(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`);

export function listWords(items: readonly (string | number)[], last: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Such as "exactly one" or "at most twice". */
export function boundsWords({ least = 0, most = Infinity }: Uses, word: (count: number) => string): string {
  if (least === most) return `exactly ${word(least)}`;
  if (most === Infinity) return `at least ${word(least)}`;
  return least ? `at least ${word(least)} and at most ${word(most)}` : `at most ${word(most)}`;
}

/** What a solver would call a marker. */
export const markerNoun = ({ look, name }: Marker): string => (look === 'label' ? name.toLowerCase() : look);
