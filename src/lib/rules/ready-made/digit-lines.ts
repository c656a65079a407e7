import { withArticle } from '../../english/words.ts';
import { allOf, anyOf, LINE } from '../core/words.ts';
import { COLOURS, line, lineColour, PAIR_TESTS, wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';

export const parityLine = readyMade({
  id: 'parity-line',
  title: 'Parity line',
  group: 'lines',
  keywords: ['odd', 'even', 'alternating'],
  words: anyOf(
    /parity line/,
    allOf(
      /line|alternate/,
      /alternat\w+.{0,40}(odd|even|parity)|(different|opposite) parity|one (odd|even) .{0,12}one (odd|even)/,
    ),
  ),
  questions: { colour: lineColour('red') },
  form: ({ colour }) => ['Digits along each', colour, 'line are odd and even by turns.'],
  define: ({ colour }) => ({
    name: 'Parity line',
    sentence: `Digits along ${withArticle(colour)} line are odd and even by turns.`,
    ...line(colour),
    formula: 'all(pairs(cells), (a, b) => odd(a + b))',
  }),
});

export const tenLine = readyMade({
  id: 'ten-line',
  title: 'Ten line',
  group: 'lines',
  keywords: ['10', 'sum line', 'segments'],
  words: anyOf(
    /\b(ten|10)[ -]lines?/,
    allOf(/segment|group|string/, /(sums?|summing|adds? up) to (exactly )?(10|ten)\b/),
  ),
  questions: { colour: lineColour('grey'), total: wholeNumber('Sum of each stretch', 10, () => [2, 45]) },
  form: ({ colour, total }) => ['Each', colour, 'line splits into stretches that add up to', total],
  define: ({ colour, total }) => ({
    name: total === 10 ? 'Ten line' : `Line of ${total}s`,
    sentence: `Each ${colour} line can be cut into one or more stretches that each add up to ${total}.`,
    ...line(colour),
    formula: [
      `// The sum so far starts again at ${total}, and never comes back once it has passed that.`,
      `fold(cells, 0, (s, c) => s + c == ${total} ? 0 : min([s + c, ${total + 1}])) == 0`,
    ].join('\n'),
  }),
});

export const sameDifferenceLine = readyMade({
  id: 'same-difference',
  title: 'Same-difference line',
  group: 'lines',
  keywords: ['equal difference', 'step'],
  words: anyOf(/same[ -]difference/, allOf(LINE, /constant difference/)),
  questions: { colour: lineColour('teal') },
  form: ({ colour }) => ['All neighbours on one', colour, 'line differ by the same amount.'],
  define: ({ colour }) => ({
    name: 'Same-difference line',
    sentence: `All neighbours on ${withArticle(colour)} line differ by the same amount, which each line has for itself.`,
    ...line(colour),
    formula: 'allEqual(map(pairs(cells), (a, b) => abs(a - b)))',
  }),
});

export const splitPeas = readyMade({
  id: 'split-peas',
  title: 'Split peas',
  group: 'lines',
  keywords: ['two-digit', 'circles', 'concatenate'],
  words: anyOf(/split[ -]pea/, allOf(LINE, /circles/, /(two|2)[ -]digit number/)),
  define: () => ({
    name: 'Split peas',
    sentence:
      'The digits on a lime line between two circles add up to a two-digit number. One circle holds its tens, and the other its ones.',
    place: 'line',
    look: { figure: 'circled-ends', colour: COLOURS.lime },
    formula: [
      'let total = sum(inner(cells));',
      'total == 10 * first(cells) + last(cells) || total == 10 * last(cells) + first(cells)',
    ].join('\n'),
  }),
});

export const productArrow = readyMade({
  id: 'product-arrow',
  title: 'Product or average arrow',
  group: 'lines',
  keywords: ['multiply', 'mean'],
  words: allOf(/arrow/, /multipl(y|ied)|product|average|\bmean\b/),
  questions: {
    colour: lineColour('purple'),
    of: oneOf('What the circle holds', { product: 'product', average: 'average' }),
  },
  form: ({ colour, of }) => ['The circle of each', colour, 'arrow holds the', of, 'of its other digits.'],
  define: ({ colour, of }) => ({
    name: of === 'product' ? 'Product arrow' : 'Average arrow',
    sentence: `The digit in the circle of ${withArticle(colour)} arrow is the ${of} of the digits along it.`,
    place: 'line',
    look: { figure: 'arrow', colour: COLOURS[colour] },
    formula: `let shaft = drop(cells, 1);\n${of === 'product' ? 'first(cells) == product(shaft)' : 'first(cells) * count(shaft) == sum(shaft)'}`,
  }),
});

const {
  'prime-sum': primeSum,
  'not-consecutive': apart,
  'same-parity': alike,
  consecutive,
  double,
} = PAIR_TESTS;
const NEIGHBOURS = {
  'prime-sum': primeSum,
  consecutive,
  'not-consecutive': apart,
  double,
  'same-parity': alike,
  factor: { words: 'are such that one divides the other', formula: 'a % b == 0 || b % a == 0' },
};

export const neighbourLine = readyMade({
  id: 'neighbour-line',
  title: 'Prime-sum, factor and other lines',
  group: 'lines',
  keywords: ['primes', 'consecutive', 'kropki', 'multiple', 'adjacent'],
  words: /(adjacent|neighbou?ring).{0,40}line.{0,60}prime|prime[ -](sum )?line/i,
  questions: { colour: lineColour('yellow'), test: oneOf('What neighbours do', wordsOf(NEIGHBOURS)) },
  form: ({ colour, test }) => ['Neighbours on each', colour, 'line', test],
  define: ({ colour, test }) => ({
    name: test === 'prime-sum' ? 'Prime-sum line' : 'Neighbour line',
    sentence: `Neighbours on ${withArticle(colour)} line ${NEIGHBOURS[test].words}.`,
    ...line(colour),
    formula: `all(pairs(cells), (a, b) => ${NEIGHBOURS[test].formula})`,
  }),
});
