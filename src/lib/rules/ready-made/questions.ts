// What several forms ask, and what follows from the answers.
import type { Form } from '../tiling/common/form.ts';
import { type Definition, oneOf, type Settings } from './ready-made.ts';

type Fields<Key extends string> = Record<Key, Form<Settings>[number]>;

export const FIGURE = oneOf('Figure', { circle: 'circle', square: 'square', diamond: 'diamond' });
export const READS = oneOf('What gives the count', { digit: 'digit', printed: 'small number' });
export const GIVEN = oneOf('Whether all are given', {
  some: 'Not all need be given.',
  all: 'All are given.',
});

export const MARKER = { figure: FIGURE, reads: READS, given: GIVEN };

export interface MarkerAnswers {
  readonly figure: 'circle' | 'square' | 'diamond';
  readonly reads: 'digit' | 'printed';
  readonly given: 'some' | 'all';
}

/** The form of a marker in one cell. Every cell could have some printed number, so those are never all given. */
export const markerForm = (
  { figure, reads, given }: Fields<keyof MarkerAnswers>,
  answers: MarkerAnswers,
  ...gives: Form<Settings>
): Form<Settings> => [
  'The',
  reads,
  'in a',
  figure,
  'gives',
  ...gives,
  ...(answers.reads === 'digit' ? [given] : []),
];

/** A marker in one cell that gives `words`. `formula` is told what to call its digit or number. */
export function marker(
  { figure, reads, given }: MarkerAnswers,
  name: string,
  words: string,
  formula: (subject: string) => string,
): Definition {
  const common = { name: `${name} ${figure}`, place: 'cell', look: { figure } } as const;
  if (reads === 'printed')
    return {
      ...common,
      sentence: `The small number in a ${figure} is ${words}.`,
      printed: 'number',
      formula: formula('value'),
    };
  return {
    ...common,
    sentence: `The digit in a ${figure} is ${words}.`,
    formula: formula('cell'),
    ...allGiven(given),
  };
}

export const allGiven = (given: 'some' | 'all'): Pick<Definition, 'allGiven'> =>
  given === 'all' ? { allGiven: true } : {};

/** Colours of lines, by the word that a sentence has for each. */
export const COLOURS = {
  red: '#F66F6F',
  orange: '#FFA94D',
  yellow: '#E6C229',
  lime: '#A9D943',
  green: '#3FB96B',
  teal: '#4DC2B1',
  blue: '#5AA9F0',
  purple: '#B58AF0',
  pink: '#F58FCB',
  brown: '#B98B62',
  grey: '#A8A8A8',
} as const;

export type ColourWord = keyof typeof COLOURS;

/** Asks for a line's colour, so that two rules of one sort can be told apart. */
export const lineColour = (usual: ColourWord): ReturnType<typeof oneOf<ColourWord>> =>
  oneOf(
    'Colour',
    Object.fromEntries([usual, ...Object.keys(COLOURS)].map((word) => [word, word])) as Record<
      ColourWord,
      string
    >,
  );

export const line = (colour: ColourWord): Pick<Definition, 'place' | 'look'> => ({
  place: 'line',
  look: { figure: 'line', colour: COLOURS[colour] },
});

/** The words of a table of choices, for `oneOf`. */
export const wordsOf = <Key extends string>(
  table: Readonly<Record<Key, { readonly words: string }>>,
): Record<Key, string> =>
  Object.fromEntries(
    Object.entries<{ words: string }>(table).map(([key, { words }]) => [key, words]),
  ) as Record<Key, string>;

/** Tests of two digits `a` and `b`. The words follow "two digits". */
export const PAIR_TESTS = {
  consecutive: { words: 'are consecutive', formula: 'abs(a - b) == 1' },
  'not-consecutive': { words: 'are not consecutive', formula: 'abs(a - b) != 1' },
  double: { words: 'are in the ratio 1:2', formula: '(a == 2 * b || b == 2 * a)' },
  'same-parity': { words: 'are both odd or both even', formula: 'even(a + b)' },
  'other-parity': { words: 'are one odd and one even', formula: 'odd(a + b)' },
  'far-4': { words: 'differ by at least 4', formula: 'abs(a - b) >= 4' },
  'far-5': { words: 'differ by at least 5', formula: 'abs(a - b) >= 5' },
  'prime-sum': { words: 'have a prime sum', formula: 'prime(a + b)' },
  any: { words: 'may be anything', formula: 'true' },
} as const;
