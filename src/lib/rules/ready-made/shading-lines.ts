// Dots, lines, cages and outside clues that depend on a shading.
import { allGiven, GIVEN, line, lineColour, PAIR_TESTS, wordsOf } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';
import { SHADE, TOTAL, TOTAL_WORDS } from './shading-questions.ts';

export const colourDot = readyMade({
  id: 'colour-dot',
  title: 'Dot between colours',
  group: 'shading',
  keywords: ['kropki', 'yin-yang', 'opposite', 'same', 'edge'],
  words: /dots?.{0,120}(opposite|different|same) colou?r|dot.{0,60}separates a shaded and an unshaded/i,
  needs: ['shading'],
  questions: {
    figure: oneOf('Figure', { diamond: 'small diamond', ring: 'white dot', dot: 'black dot' }),
    colours: oneOf('Their colours', { different: 'different colours', same: 'the same colour' }),
    test: oneOf('Their digits', wordsOf(PAIR_TESTS)),
    given: GIVEN,
  },
  form: ({ figure, colours, test, given }) => [
    'The cells beside a',
    figure,
    'have',
    colours,
    'and digits that',
    test,
    given,
  ],
  define({ figure, colours, test, given }) {
    const noun = { diamond: 'small diamond', ring: 'white dot', dot: 'black dot' }[figure];
    const [words, formula] =
      colours === 'same'
        ? ['the same colour', 'sameColour(a, b)']
        : ['different colours', '!sameColour(a, b)'];
    const isPlain = test === 'any';
    return {
      name: `Colour ${noun.split(' ')[1]}`,
      sentence: `The two cells beside a ${noun} have ${words}${isPlain ? '' : `, and their digits ${PAIR_TESTS[test].words}`}.`,
      place: 'edge',
      look: { figure },
      formula: isPlain ? formula : `${formula} && ${PAIR_TESTS[test].formula}`,
      ...allGiven(given),
    };
  },
});

const RUNS = 'runs(cells, sameColour)';

const LINE_RULES = {
  'equal-runs': {
    words: 'changes colour at least once, and its runs of one colour all have the same sum',
    formula: `!all(pairs(cells), sameColour) && allEqual(map(${RUNS}, sum))`,
  },
  balanced: {
    words: 'has the same sum in its shaded cells as in its unshaded cells',
    formula:
      'sum(cells, c => sameColour(c, first(cells)) ? c : 0) == sum(cells, c => sameColour(c, first(cells)) ? 0 : c)',
  },
  plain: { words: 'is all of one colour', formula: 'all(pairs(cells), sameColour)' },
  alternating: { words: 'changes colour at every step', formula: '!any(pairs(cells), sameColour)' },
} as const;

export const colourLine = readyMade({
  id: 'colour-line',
  title: 'Line across colours',
  group: 'shading',
  keywords: ['yin-yang', 'region sum', 'segments', 'runs', 'equal', 'alternate'],
  words: /lines?.{0,160}(segment|changes? (of )?colou?r).{0,120}(shad|colou?r)/i,
  needs: ['shading'],
  questions: { colour: lineColour('teal'), rule: oneOf('What it asks', wordsOf(LINE_RULES)) },
  form: ({ colour, rule }) => ['Each', colour, 'line', rule],
  define: ({ colour, rule }) => ({
    name: 'Colour line',
    sentence: `Each ${colour} line ${LINE_RULES[rule].words}.`,
    ...line(colour),
    formula: LINE_RULES[rule].formula,
  }),
});

export const colourCage = readyMade({
  id: 'colour-cage',
  title: 'Cage that counts one colour',
  group: 'shading',
  keywords: ['killer', 'sum', 'yin-yang', 'heyawake', 'shimaguni'],
  words: /cage.{0,120}(sum|number).{0,60}shaded/i,
  needs: ['shading'],
  questions: {
    total: TOTAL,
    shade: SHADE,
    repeats: oneOf('Repeats', { may: 'Digits may repeat in it.', never: 'No digit repeats in those cells.' }),
  },
  form: ({ total, shade, repeats }) => ['A cage’s number is', total, shade, 'cells in it.', repeats],
  define: ({ total, shade, repeats }) => ({
    name: 'Colour cage',
    sentence: `A cage’s number, if it has one, is ${TOTAL_WORDS[total]} ${shade} cells in it. ${repeats === 'may' ? 'Digits may repeat in it.' : `No digit repeats in its ${shade} cells.`}`,
    place: 'area',
    printed: 'optional-number',
    formula: `let own = filter(cells, ${shade});\n${repeats === 'may' ? '' : 'distinct(own) && '}(!hasValue || ${total}(own) == value)`,
  }),
});

export const japaneseSums = readyMade({
  id: 'japanese-sums',
  title: 'Japanese sums',
  group: 'shading',
  keywords: ['outside', 'runs', 'nonogram', 'lengths', 'blocks'],
  words: /japanese sums?|outside.{0,120}sums? of.{0,60}(runs|blocks|groups) of (un)?shaded/i,
  needs: ['shading'],
  questions: { of: oneOf('What is listed', { sum: 'sums', count: 'lengths' }), shade: SHADE },
  form: ({ of, shade }) => [
    'Numbers outside the grid list the',
    of,
    'of the runs of',
    shade,
    'cells, in order.',
  ],
  define: ({ of, shade }) => ({
    name: of === 'sum' ? 'Japanese sums' : 'Run lengths',
    sentence: `Numbers outside the grid are the ${of === 'sum' ? 'sums' : 'lengths'} of all the runs of ${shade} cells in their row or column, in order. A question mark is any number, and a lone 0 says that there is no run.`,
    place: 'side',
    printed: 'numbers',
    formula: `max(values) == 0 ? !any(cells, ${shade}) : matches(map(stretches(cells, ${shade}), ${of}), values)`,
  }),
});

const MEASURES = {
  sum: { words: 'the sum of the digits in the', formula: (shade: string) => `sum(filter(cells, ${shade}))` },
  count: { words: 'the number of', formula: (shade: string) => `count(cells, ${shade})` },
  runs: { words: 'the number of runs of', formula: (shade: string) => `count(stretches(cells, ${shade}))` },
  first: {
    words: 'the digit in the nearest of the',
    formula: (shade: string) => `first(filter(cells, ${shade}))`,
  },
  skyscrapers: {
    words: 'the number of digits that are larger than all before them among the',
    formula: (shade: string) =>
      `count(prefixes(cells), p => ${shade}(last(p)) && !any(p, c => ${shade}(c) && c > last(p)))`,
  },
} as const;

export const colourOutside = readyMade({
  id: 'colour-outside',
  title: 'Outside clue that counts one colour',
  group: 'shading',
  keywords: ['row', 'column', 'sum', 'skyscraper', 'first seen', 'yin-yang'],
  words: /outside.{0,120}(sum|number) of.{0,40}shaded|shaded digits.{0,60}skyscrapers/i,
  needs: ['shading'],
  questions: { measure: oneOf('What it gives', wordsOf(MEASURES)), shade: SHADE },
  form: ({ measure, shade }) => [
    'A number outside the grid gives',
    measure,
    shade,
    'cells of its row or column.',
  ],
  define: ({ measure, shade }) => ({
    name: 'Colour count',
    sentence: `A number outside the grid is ${MEASURES[measure].words} ${shade} cells of its row or column.`,
    place: 'side',
    printed: 'number',
    formula: `value == ${MEASURES[measure].formula(shade)}`,
  }),
});
