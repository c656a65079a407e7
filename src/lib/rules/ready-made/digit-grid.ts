import { listWords } from '../../english/words.ts';
import { allOf, anyOf, LOCAL, without } from '../core/words.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';

export const antiLeaper = readyMade({
  id: 'anti-leaper',
  title: 'Anti-leaper',
  group: 'grid',
  keywords: ['chess', 'move', 'camel', 'zebra', 'giraffe', 'elephant'],
  // The form starts as a camel. Any other piece must be told its leap.
  words: anyOf(/anti-? ?camel/, allOf(/anti-? ?(zebra|giraffe|elephant|leaper)/, /\d|two|three|four/)),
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

export const blockEntropy = readyMade({
  id: 'block-entropy',
  title: '2×2 entropy',
  group: 'grid',
  keywords: ['global entropy', 'global mod', '2x2', 'low middle high', 'parity', 'quadro'],
  words: anyOf(
    /global (entropy|mod)/,
    allOf(
      /2\s?[x×]\s?2/,
      /low.*high|1\W{0,2}4\W{0,2}7|odd.*even|even.*odd/,
      /at least one|a low/,
      without(LOCAL),
    ),
  ),
  questions: {
    sorts: oneOf('Sorts of digit', {
      thirds: 'a low, a middle and a high digit',
      remainders: 'each remainder after division by 3',
      parities: 'an odd and an even digit',
    }),
  },
  form: ({ sorts }) => ['Every 2×2 block holds', sorts],
  define({ sorts }, size) {
    const sortOf = {
      thirds: (digit: number) => Math.floor((3 * (digit - 1)) / size),
      remainders: (digit: number) => (digit - 1) % 3,
      parities: (digit: number) => (digit - 1) % 2,
    }[sorts];
    const digits = Array.from({ length: size }, (_, index) => index + 1);
    const sets = [...new Set(digits.map(sortOf))].map((sort) =>
      digits.filter((digit) => sortOf(digit) === sort),
    );
    const listed = sets.map((set) => `[${set.join(', ')}]`);
    return {
      name: { thirds: '2×2 entropy', remainders: '2×2 remainders', parities: '2×2 parity' }[sorts],
      sentence: `Every 2×2 block holds a digit from each of ${listWords(
        sets.map((set) => `{${set.join(', ')}}`),
        'and',
      )}.`,
      place: 'every-block',
      formula: `all([${listed.join(', ')}], sort => any(cells, c => contains(sort, c)))`,
    };
  },
});

export const antiQueen = readyMade({
  id: 'anti-queen',
  title: 'Anti-queen',
  group: 'grid',
  keywords: ['chess', 'bishop', 'diagonal', 'move'],
  words: /anti-? ?(queen|bishop)|(queen|bishop)['’]?s move/i,
  questions: { digit: wholeNumber('Digit', 9, (size) => [1, size]) },
  form: ({ digit }) => ['No diagonal holds the digit', digit, 'twice.'],
  define: ({ digit }) => ({
    name: `Anti-queen ${digit}`,
    sentence: `No diagonal, of any length, holds the digit ${digit} twice.`,
    place: 'every-cell',
    formula: `all(flatten([ray(cell, 1, -1), ray(cell, 1, 1)]), c => cell != ${digit} || c != ${digit})`,
  }),
});
