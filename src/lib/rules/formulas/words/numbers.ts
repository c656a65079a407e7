import type { Term } from '../../../model/terms/term.ts';
import type { Terms } from '../../../model/terms/terms.ts';
import { type Chapter, defined, signed, type Word } from '../language/word.ts';

const ofTwo = (
  name: string,
  gives: string,
  help: string,
  run: (a: number, b: number) => number | boolean,
  expand: (terms: Terms, a: Term, b: Term) => Term,
  takes = 'number',
): Word => ({
  ...signed(`${name}(a, b)`, `${takes}; ${takes} -> ${gives}`, help),
  run: (_, a: number, b: number) => run(a, b),
  expand: ({ terms }, a: Term, b: Term) => expand(terms, a, b),
});

const floored = (a: number, b: number): number => (b === 0 ? 0 : Math.floor(a / b));

export const OPERATORS: readonly Word[] = [
  ofTwo(
    '+',
    'number',
    'Adds.',
    (a, b) => a + b,
    (terms, a, b) => terms.sum([a, b]),
  ),
  ofTwo(
    '-',
    'number',
    'Subtracts.',
    (a, b) => a - b,
    (terms, a, b) => terms.minus(a, b),
  ),
  ofTwo(
    '*',
    'number',
    'Multiplies.',
    (a, b) => a * b,
    (terms, a, b) => terms.product([a, b]),
  ),
  ofTwo('/', 'number', 'Divides, and rounds down.', floored, (terms, a, b) => terms.quotient(a, b)),
  ofTwo(
    '%',
    'number',
    'The remainder.',
    (a, b) => (b === 0 ? 0 : ((a % b) + b) % b),
    (terms, a, b) => terms.remainder(a, b),
  ),
  ofTwo(
    '<',
    'truth',
    'Less than.',
    (a, b) => a < b,
    (terms, a, b) => terms.less(a, b),
  ),
  ofTwo(
    '>',
    'truth',
    'Greater than.',
    (a, b) => a > b,
    (terms, a, b) => terms.less(b, a),
  ),
  ofTwo(
    '<=',
    'truth',
    'At most.',
    (a, b) => a <= b,
    (terms, a, b) => terms.not(terms.less(b, a)),
  ),
  ofTwo(
    '>=',
    'truth',
    'At least.',
    (a, b) => a >= b,
    (terms, a, b) => terms.not(terms.less(a, b)),
  ),
  ...['number', 'truth'].flatMap((type) => [
    ofTwo(
      '==',
      'truth',
      'Equal.',
      (a, b) => a === b,
      (terms, a, b) => terms.same(a, b),
      type,
    ),
    ofTwo(
      '!=',
      'truth',
      'Not equal.',
      (a, b) => a !== b,
      (terms, a, b) => terms.not(terms.same(a, b)),
      type,
    ),
  ]),
  defined('-(n)', 'number -> number', 'The negative.', '0 - n'),
  defined('!(truth)', 'truth -> truth', 'Not.', 'truth ? false : true'),
];

const isPrime = (n: number): boolean => {
  for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return false;
  return n > 1;
};

export const NUMBERS: Chapter = {
  title: 'Numbers',
  words: [
    {
      ...signed('abs(n)', 'number -> number', 'Without its sign, so abs(a - b) is a difference.'),
      run: (_, n: number) => Math.abs(n),
      expand: ({ terms }, n: Term) => terms.abs(n),
    },
    ofTwo('min', 'number', 'The smaller of two.', Math.min, (terms, a, b) => terms.extreme('min', [a, b])),
    ofTwo('max', 'number', 'The larger of two.', Math.max, (terms, a, b) => terms.extreme('max', [a, b])),
    defined('odd(n)', 'number -> truth', 'It is odd.', 'n % 2 == 1'),
    defined('even(n)', 'number -> truth', 'It is even.', 'n % 2 == 0'),
    { ...signed('prime(n)', 'number -> truth', 'It is a prime.'), fixed: (_, n: number) => isPrime(n) },
    defined(
      'number(list)',
      'number[] -> number',
      'The digits read as one number, so 4 and 2 make 42.',
      'fold(list, 0, (n, d) => 10 * n + d)',
    ),
  ],
};
