import { readyMade, wholeNumber } from './ready-made.ts';

export const antiLeaper = readyMade({
  id: 'anti-leaper',
  title: 'Anti-leaper',
  group: 'grid',
  keywords: ['chess', 'move', 'camel', 'zebra', 'giraffe', 'elephant'],
  words: /anti-? ?(camel|zebra|giraffe|elephant|leaper)/i,
  questions: {
    along: wholeNumber('Cells one way', 3, (size) => [1, size - 1]),
    across: wholeNumber('Cells the other way', 1, (size) => [1, size - 1]),
  },
  form: ({ along, across }) => [
    'Digits differ if they are',
    along,
    'cells apart one way and',
    across,
    'the other',
  ],
  define: ({ along, across }) => ({
    name: `Anti-leaper (${along}, ${across})`,
    sentence: `Two cells that are ${along} apart in one direction and ${across} in the other hold different digits.`,
    place: 'every-cell',
    formula: `all(leaps(cell, ${along}, ${across}), c => c != cell)`,
  }),
});
