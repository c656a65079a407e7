import { allOf } from '../core/words.ts';
import { COLOURS } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';

const repeats = oneOf('Repeats', { never: 'Its digits all differ.', allowed: 'Its digits may repeat.' });
const repeatWords = (answer: 'never' | 'allowed'): string =>
  answer === 'never'
    ? 'No digit repeats in a cage.'
    : 'Digits may repeat in a cage where the other rules allow it.';
const unrepeated = (answer: 'never' | 'allowed'): string => (answer === 'never' ? ' && distinct(cells)' : '');

export const productCage = readyMade({
  id: 'product-cage',
  title: 'Product cage',
  group: 'cages',
  keywords: ['multiply', 'killer', 'kenken'],
  words: allOf(/cage|killer/, /product|multipl(y|ied)/),
  questions: { repeats },
  form: ({ repeats }) => ['A cage’s number is the product of its digits.', repeats],
  define: ({ repeats }) => ({
    name: 'Product cage',
    sentence: `The number in a cage is the product of its digits. ${repeatWords(repeats)}`,
    place: 'area',
    printed: 'number',
    formula: `product(cells) == value${unrepeated(repeats)}`,
  }),
});

export const repeatCage = readyMade({
  id: 'repeat-cage',
  title: 'Cage with repeats',
  group: 'cages',
  keywords: ['killer', 'sum', 'may repeat'],
  words: /digits (may|can) repeat (with)?in (a |the )?cage/i,
  define: () => ({
    name: 'Cage with repeats',
    sentence: `The number in a cage is the sum of its digits. ${repeatWords('allowed')}`,
    place: 'area',
    printed: 'number',
    formula: 'sum(cells) == value',
  }),
});

export const equalCages = readyMade({
  id: 'equal-cage',
  title: 'Cages of equal or different sums',
  group: 'cages',
  keywords: ['killer', 'same total', 'unknown sum'],
  words: allOf(
    /\b(all|every|each|no two)\b.{0,20}cage|cages (all )?(have|sum to) the same/,
    /(same|equal|different|distinct) (sum|total)|sum to the same/,
  ),
  questions: { sums: oneOf('Their sums', { equal: 'All', different: 'No two' }), repeats },
  form: ({ sums, repeats }) => [sums, 'cages have the same sum.', repeats],
  define: ({ sums, repeats }) => ({
    name: sums === 'equal' ? 'Equal-sum cage' : 'Different-sum cage',
    sentence: `${sums === 'equal' ? 'All' : 'No two'} cages without a number have the same sum. ${repeatWords(repeats)}`,
    place: 'area',
    formula: `${sums === 'equal' ? 'allEqual' : 'distinct'}(map(clues, sum))${unrepeated(repeats)}`,
  }),
});

export const primeCage = readyMade({
  id: 'prime-cage',
  title: 'Cage with a prime sum',
  group: 'cages',
  keywords: ['primes', 'killer'],
  words: /cage.{0,80}prime/i,
  questions: { repeats },
  form: ({ repeats }) => ['A cage adds up to a prime.', repeats],
  define: ({ repeats }) => ({
    name: 'Prime cage',
    sentence: `The digits of a cage without a number add up to a prime. ${repeatWords(repeats)}`,
    place: 'area',
    formula: `prime(sum(cells))${unrepeated(repeats)}`,
  }),
});

export const magicSquare = readyMade({
  id: 'magic-square',
  title: 'Magic square',
  group: 'cages',
  keywords: ['3x3', 'rows columns diagonals'],
  words: /magic square/i,
  questions: { repeats },
  form: ({ repeats }) => ['The rows, columns and two diagonals of a square have one sum.', repeats],
  define: ({ repeats }) => ({
    name: 'Magic square',
    sentence: `A yellow area is a magic square: its rows, its columns and its two diagonals all have the same sum.${repeats === 'never' ? ' No digit repeats in it.' : ''}`,
    place: 'area',
    look: { figure: 'fill', colour: COLOURS.yellow },
    formula: [
      'let top = min(map(cells, row));',
      'let left = min(map(cells, column));',
      'let side = width(cells);',
      'let across = map(range(0, side - 1), n => filter(cells, c => row(c) == top + n));',
      'let down = map(range(0, side - 1), n => filter(cells, c => column(c) == left + n));',
      'let falling = filter(cells, c => row(c) - top == column(c) - left);',
      'let rising = filter(cells, c => row(c) - top + column(c) - left == side - 1);',
      'height(cells) == side && count(cells) == side * side &&',
      `  allEqual(map(flatten([across, down, [falling, rising]]), sum))${unrepeated(repeats)}`,
    ].join('\n'),
  }),
});
