// Whole-grid rules that tie a shading to the digits.
import { PAIR_TESTS, wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';
import { SHADE } from './shading-questions.ts';

const DIGITS = {
  odd: { words: 'is odd', formula: 'odd(cell)' },
  even: { words: 'is even', formula: 'even(cell)' },
  prime: { words: 'is prime', formula: 'prime(cell)' },
  low: { words: 'is in the lower half, rounded up', formula: '2 * cell <= size + 1' },
  high: { words: 'is in the upper half, rounded up', formula: '2 * cell > size' },
} as const;

export const colourDigits = readyMade({
  id: 'colour-digits',
  title: 'Digits of one colour',
  group: 'shading',
  keywords: ['odd', 'even', 'parity', 'prime', 'low', 'high'],
  words: /shaded (cells|digits).{0,40}\b(odd|even|prime)\b/i,
  needs: ['shading'],
  questions: { shade: SHADE, digit: oneOf('What the digit is', wordsOf(DIGITS)) },
  form: ({ shade, digit }) => ['The digit in each', shade, 'cell', digit],
  define: ({ shade, digit }) => ({
    name: 'Digits of one colour',
    sentence: `The digit in each ${shade} cell ${DIGITS[digit].words}.`,
    place: 'every-cell',
    formula: `!${shade}(cell) || ${DIGITS[digit].formula}`,
  }),
});

const NEIGHBOURS = {
  shaded: { words: 'are both shaded', formula: 'shaded(a) && shaded(b)' },
  unshaded: { words: 'are both unshaded', formula: 'unshaded(a) && unshaded(b)' },
  same: { words: 'have the same colour', formula: 'sameColour(a, b)' },
  different: { words: 'have different colours', formula: '!sameColour(a, b)' },
} as const;

/** A rule that lets the digits be anything would say nothing. */
const TEST_WORDS = Object.fromEntries(
  Object.entries(wordsOf(PAIR_TESTS)).filter(([test]) => test !== 'any'),
) as Record<Exclude<keyof typeof PAIR_TESTS, 'any'>, string>;

export const colourNeighbours = readyMade({
  id: 'colour-neighbours',
  title: 'Neighbours by colour',
  group: 'shading',
  keywords: ['whispers', 'adjacent', 'differ', 'non-consecutive', 'yin-yang'],
  words: /adjacent (un)?shaded (cells|digits).{0,60}(differ|consecutive)/i,
  needs: ['shading'],
  questions: {
    where: oneOf('Which neighbours', wordsOf(NEIGHBOURS)),
    test: oneOf('Their digits', TEST_WORDS),
  },
  form: ({ where, test }) => ['Where two neighbours', where, 'their digits', test],
  define: ({ where, test }) => ({
    name: 'Neighbours by colour',
    sentence: `Where two cells that share a side ${NEIGHBOURS[where].words}, their digits ${PAIR_TESTS[test].words}.`,
    place: 'every-edge',
    formula: `!(${NEIGHBOURS[where].formula}) || ${PAIR_TESTS[test].formula}`,
  }),
});

const HOUSES = { houses: 'row, column and box', rows: 'row', columns: 'column', boxes: 'box' } as const;

export const colourQuota = readyMade({
  id: 'colour-quota',
  title: 'So many of one colour in each house',
  group: 'shading',
  keywords: ['star battle', 'row', 'column', 'box', 'count'],
  words: /(each|every) (row|column|box).{0,60}exactly \w+ shaded/i,
  needs: ['shading'],
  questions: {
    houses: oneOf('Where', HOUSES),
    number: wholeNumber('How many', 2, (size) => [1, size - 1]),
    shade: SHADE,
  },
  form: ({ houses, number, shade }) => ['Every', houses, 'has exactly', number, shade, 'cells.'],
  define: ({ houses, number, shade }) => ({
    name: 'Colour quota',
    sentence: `Every ${HOUSES[houses]} has exactly ${number} ${shade} ${number === 1 ? 'cell' : 'cells'}.`,
    place: 'grid',
    formula: `all(${houses}, house => count(house, ${shade}) == ${number})`,
  }),
});

export const countingShading = readyMade({
  id: 'counting-shading',
  title: 'Counting shaded digits',
  group: 'shading',
  keywords: ['counting circles', 'self-counting', 'yin-yang'],
  words: /digit in a shaded cell.{0,60}how many times/i,
  needs: ['shading'],
  questions: { shade: SHADE },
  form: ({ shade }) => ['A digit in the', shade, 'cells stands in just that many of them.'],
  define: ({ shade }) => ({
    name: 'Counting colour',
    sentence: `A digit that stands in any ${shade} cell stands in exactly that many ${shade} cells.`,
    place: 'grid',
    formula: `all(range(1, size), d => let n = count(grid, c => ${shade}(c) && c == d); n == 0 || n == d)`,
  }),
});
