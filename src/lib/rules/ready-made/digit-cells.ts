import { allOf, anyOf } from '../core/words.ts';
import { allGiven, FIGURE, GIVEN, MARKER, marker, markerForm, wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';

export const countingCircle = readyMade({
  id: 'counting-circle',
  title: 'Counting circles',
  group: 'cells',
  keywords: ['self-counting', 'how many circles'],
  words: anyOf(
    /counting circle/,
    allOf(
      /circle|square|diamond/,
      /(how many|number of) (\w+ )?(circles|squares|diamonds)|(how many|number of) times/,
    ),
  ),
  questions: { figure: FIGURE },
  form: ({ figure }) => ['The digit in a', figure, 'says how many of them hold that digit.'],
  define: ({ figure }) => ({
    name: `Counting ${figure}`,
    sentence: `The digit in a ${figure} is the number of ${figure}s that hold that digit.`,
    place: 'cell',
    look: { figure },
    formula: 'cell == count(marked, c => c == cell)',
  }),
});

const SORTS = {
  prime: { words: 'prime', test: () => 'prime(cell)' },
  'not-prime': { words: 'not prime', test: () => '!prime(cell)' },
  low: {
    words: 'in the lower half of the digits',
    test: (size: number) => `cell <= ${Math.floor(size / 2)}`,
  },
  high: { words: 'in the upper half of the digits', test: (size: number) => `cell > ${Math.ceil(size / 2)}` },
};

export const primeCell = readyMade({
  id: 'prime-cell',
  title: 'Primes, low or high digits',
  group: 'cells',
  keywords: ['prime', 'composite', 'small', 'large'],
  words: /(circle|square|diamond|cell)s?.{0,60}\bprime (digit|number)/i,
  questions: { figure: FIGURE, sort: oneOf('Sort of digit', wordsOf(SORTS)), given: GIVEN },
  form: ({ figure, sort, given }) => ['The digit in a', figure, 'is', sort, given],
  define({ figure, sort, given }, size) {
    const range = { low: `at most ${Math.floor(size / 2)}`, high: `at least ${Math.ceil(size / 2) + 1}` };
    return {
      name: `${{ prime: 'Prime', 'not-prime': 'Non-prime', low: 'Low', high: 'High' }[sort]} ${figure}`,
      sentence: `The digit in a ${figure} is ${sort === 'low' || sort === 'high' ? range[sort] : SORTS[sort].words}.`,
      place: 'cell',
      look: { figure },
      formula: SORTS[sort].test(size),
      ...allGiven(given),
    };
  },
});

const NEARBY = {
  odd: { words: 'the number of odd digits', of: (cells: string) => `count(${cells}, odd)` },
  even: { words: 'the number of even digits', of: (cells: string) => `count(${cells}, even)` },
  smaller: {
    words: 'the number of digits smaller than its own',
    of: (cells: string) => `count(${cells}, c => c < cell)`,
  },
  greater: {
    words: 'the number of digits greater than its own',
    of: (cells: string) => `count(${cells}, c => c > cell)`,
  },
  different: { words: 'the number of different digits', of: (cells: string) => `countDistinct(${cells})` },
};
const REACH = {
  around: 'in the up to eight cells around it',
  neighbours: 'in the cells that share a side with it',
};

export const digitCount = readyMade({
  id: 'digit-count',
  title: 'Count of digits nearby',
  group: 'cells',
  keywords: ['minesweeper', 'neighbours', 'odd', 'even', 'surrounding'],
  words: /(how many|number of) (odd|even|different|distinct) digits.{0,60}(surround|around|neighbou?r)/i,
  questions: {
    ...MARKER,
    counts: oneOf('What is counted', wordsOf(NEARBY)),
    reach: oneOf('Where it counts', REACH),
  },
  form: (fields, answers) => markerForm(fields, answers, fields.counts, fields.reach),
  define: (answers) =>
    marker(
      answers,
      'Count',
      `${NEARBY[answers.counts].words} ${REACH[answers.reach]}`,
      (subject) => `${subject} == ${NEARBY[answers.counts].of(`${answers.reach}(cell)`)}`,
    ),
});

export const pairSum = readyMade({
  id: 'pair-sum',
  title: 'Pair with a prime or a given sum',
  group: 'cells',
  keywords: ['edge', 'dot', 'primes', 'domino', 'xv'],
  words: /(dot|diamond).{0,80}(sum|add up) to a prime/i,
  questions: {
    is: oneOf('Their sum', { prime: 'a prime', total: 'exactly' }),
    total: wholeNumber('Sum', 7, (size) => [3, 2 * size - 1]),
    given: GIVEN,
  },
  form: ({ is, total, given }, answers) => [
    'Two digits with a diamond between them add up to',
    is,
    ...(answers.is === 'total' ? [total] : []),
    given,
  ],
  define: ({ is, total, given }) => ({
    name: is === 'prime' ? 'Prime pair' : `Pair of ${total}`,
    sentence: `Two digits with a small diamond between them add up to ${is === 'prime' ? 'a prime' : total}.`,
    place: 'edge',
    look: { figure: 'diamond' },
    formula: is === 'prime' ? 'prime(sum(cells))' : `sum(cells) == ${total}`,
    ...allGiven(given),
  }),
});
