const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const numberWord = (count: number): string => NUMBERS[count] ?? `${count}`;

export const timesWord = (count: number): string =>
  count === 1 ? 'once' : count === 2 ? 'twice' : `${numberWord(count)} times`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name in the middle of a sentence. "X-sum" and "V" keep their capitals. */
export function inSentence(name: string): string {
  return /^.[a-z]/.test(name) ? name[0].toLowerCase() + name.slice(1) : name;
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const pluralOf = (noun: string): string => (/(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`);

export function listWords(items: readonly (string | number)[], last: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export const figure = (number: number): string => number.toLocaleString('en');

export const plural = (number: number, noun: string): string =>
  `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
