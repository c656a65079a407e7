import { allOf, anyOf } from '../core/words.ts';
import { wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';

export const numberedRoom = readyMade({
  id: 'numbered-room',
  title: 'Numbered rooms',
  group: 'outside',
  keywords: ['index', 'nth cell'],
  words: anyOf(/numbered rooms?/, allOf(/clue|outside/, /\b[NX]['’-]?th (cell|position|digit)/)),
  define: () => ({
    name: 'Numbered room',
    sentence:
      'A number outside the grid is the digit in the Nth cell from that side, where N is the digit in the first cell.',
    place: 'side',
    printed: 'number',
    formula: 'at(cells, first(cells)) == value',
  }),
});

const FRAMES = {
  sum: { words: 'the sum of', formula: 'sum(near) == value' },
  product: { words: 'the product of', formula: 'product(near) == value' },
  among: { words: 'one of', formula: 'any(near, c => c == value)' },
  greatest: { words: 'the greatest of', formula: 'max(near) == value' },
  range: { words: 'the greatest less the least of', formula: 'max(near) - min(near) == value' },
} as const;

export const frameClue = readyMade({
  id: 'frame',
  title: 'Frame and outside digits',
  group: 'outside',
  keywords: ['first three', 'sum frame', 'outside sudoku', 'product'],
  words: allOf(/clue|outside/, /first (two|three|2|3) (digits|cells)/),
  questions: {
    is: oneOf('What it gives', wordsOf(FRAMES)),
    cells: wholeNumber('Number of cells', 3, (size) => [2, Math.min(size, 5)]),
  },
  form: ({ is, cells }) => ['A number outside the grid is', is, 'the nearest', cells, 'digits.'],
  define: ({ is, cells }) => ({
    name: 'Frame clue',
    sentence: `A number outside the grid is ${FRAMES[is].words} the nearest ${cells} digits in its row or column.`,
    place: 'side',
    printed: 'number',
    formula: `let near = take(cells, ${cells});\n${FRAMES[is].formula}`,
  }),
});
