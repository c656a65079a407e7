// Lines and cages that the borders of tiles cut.
import { withArticle } from '../../english/words.ts';
import { line, lineColour, PAIR_TESTS, wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';

/** What is asked of `parts`, the runs of a line. */
const RUN_TESTS = {
  'equal-sums': { words: 'all have the same sum', formula: 'allEqual(map(parts, sum))' },
  'different-sums': { words: 'all have different sums', formula: 'distinct(map(parts, sum))' },
  'rising-sums': { words: 'have sums that rise from the bulb', formula: 'increasing(map(parts, sum))' },
  total: { words: 'each add up to', formula: 'all(parts, part => sum(part) == TOTAL)' },
  consecutive: { words: 'each hold consecutive digits, in any order', formula: 'all(parts, consecutive)' },
  length: {
    words: 'each hold their own length as a digit',
    formula: 'all(parts, part => any(part, c => c == count(part)))',
  },
} as const;

export const runLine = readyMade({
  id: 'run-line',
  title: 'Line cut into runs by borders',
  group: 'tile-lines',
  keywords: ['region sum line', 'segments', 'equal sums', 'chaos construction', 'renban'],
  words: /(region|galaxy) borders? (divide|split|cut).{0,60}line|region sum line/i,
  needs: ['tiling'],
  questions: {
    colour: lineColour('blue'),
    test: oneOf('What the runs do', wordsOf(RUN_TESTS)),
    total: wholeNumber('Sum of each run', 10, () => [1, 200]),
    cut: oneOf('Whether it must be cut', {
      always: 'It crosses at least one border.',
      maybe: 'It may lie in one tile.',
    }),
  },
  form: ({ colour, test, total, cut }, answers) => [
    'Tile borders cut each',
    colour,
    'line into runs, which',
    test,
    ...(answers.test === 'total' ? [total] : []),
    cut,
  ],
  define({ colour, test, total, cut }) {
    const { words, formula } = RUN_TESTS[test];
    const { place, look } = line(colour);
    return {
      name: test === 'equal-sums' ? 'Tile sum line' : 'Run line',
      sentence:
        `Tile borders cut ${withArticle(colour)} line into runs, which ${words}${test === 'total' ? ` ${total}` : ''}.` +
        (cut === 'always' ? ' It crosses at least one border.' : ''),
      place,
      look: test === 'rising-sums' ? { ...look, figure: 'thermometer' } : look,
      formula: `let parts = runs(cells, sameTile);\n${formula.replace('TOTAL', `${total}`)}${cut === 'always' ? ' && borders(cells) > 0' : ''}`,
    };
  },
});

const { any, ...TELLING } = PAIR_TESTS;
const NEVER = { words: 'cannot be', formula: 'false' };
export const INSIDE = { any, ...TELLING, never: NEVER };
export const ACROSS = { ...TELLING, any, never: NEVER };

export interface PairAnswers {
  readonly inside: keyof typeof INSIDE;
  readonly across: keyof typeof ACROSS;
}

export const PAIR_QUESTIONS = {
  inside: oneOf('In one tile', wordsOf(INSIDE)),
  across: oneOf('Across a border', wordsOf(ACROSS)),
};

export const pairFormula = ({ inside, across }: PairAnswers): string =>
  `sameTile(a, b) ? ${INSIDE[inside].formula} : ${ACROSS[across].formula}`;

/** Sentences about `neighbours`, such as "Neighbours on a red line". */
export function pairSentence(neighbours: string, { inside, across }: PairAnswers): string {
  const sentences = [
    inside === 'never' && `${neighbours} are never in one tile.`,
    across === 'never' && `${neighbours} are always in one tile.`,
    inside !== 'never' && inside !== 'any' && `${neighbours} that are in one tile ${INSIDE[inside].words}.`,
    across !== 'never' &&
      across !== 'any' &&
      `${neighbours} that are not in one tile ${ACROSS[across].words}.`,
  ];
  return sentences.filter(Boolean).join(' ') || `${neighbours} may be anything.`;
}

export const borderLine = readyMade({
  id: 'border-line',
  title: 'Line whose rule changes at borders',
  group: 'tile-lines',
  keywords: ['whispers', 'kropki', 'parity', 'adjacent', 'chaos construction', 'region'],
  words: /adjacent digits.{0,40}line.{0,160}(same|different) region/i,
  needs: ['tiling'],
  questions: { colour: lineColour('teal'), ...PAIR_QUESTIONS },
  form: ({ colour, inside, across }) => [
    'On each',
    colour,
    'line, neighbours in one tile',
    inside,
    'and others',
    across,
  ],
  define: (answers) => ({
    name: 'Border line',
    sentence: pairSentence(`Neighbours on ${withArticle(answers.colour)} line`, answers),
    ...line(answers.colour),
    formula: `all(pairs(cells), (a, b) => ${pairFormula(answers)})`,
  }),
});

const CROSSINGS = {
  borders: { words: 'borders that it crosses', formula: 'borders(cells)' },
  tiles: { words: 'different tiles that it visits', formula: 'countTiles(cells)' },
} as const;

export const crossingLine = readyMade({
  id: 'crossing-line',
  title: 'Line that counts its borders or tiles',
  group: 'tile-lines',
  keywords: ['crosses', 'visits', 'passes through', 'region'],
  words: /(how many|number of) (different )?(regions|borders).{0,60}line/i,
  needs: ['tiling'],
  questions: { colour: lineColour('orange'), counts: oneOf('What is counted', wordsOf(CROSSINGS)) },
  form: ({ colour, counts }) => ['The digit in the bulb of each', colour, 'line counts the', counts],
  define: ({ colour, counts }) => ({
    name: 'Crossing line',
    sentence: `The digit in the bulb of ${withArticle(colour)} line is the number of ${CROSSINGS[counts].words}.`,
    place: 'line',
    look: { ...line(colour).look, figure: 'thermometer' },
    formula: `first(cells) == ${CROSSINGS[counts].formula}`,
  }),
});

const CAGE_TESTS = {
  tiles: { words: 'meets as many tiles as its number says', formula: 'value == countTiles(cells)' },
  'one-tile': {
    words: 'lies in one tile, and its digits add up to its number, if it has one',
    formula: 'all(cells, c => sameTile(c, first(cells))) && (!hasValue || sum(cells) == value)',
  },
  apart: {
    words: 'has no two cells in one tile, and its digits add up to its number, if it has one',
    formula: 'all(allPairs(cells), (a, b) => !sameTile(a, b)) && (!hasValue || sum(cells) == value)',
  },
  'equal-parts': {
    words: 'has the same sum in each tile that it meets: its number, if it has one',
    formula: [
      'let sums = map(filter(cells, inTile), a => sum(filter(cells, b => sameTile(a, b))));',
      'allEqual(sums) && (!hasValue || all(sums, s => s == value))',
    ].join('\n'),
  },
} as const;

export const tileCage = readyMade({
  id: 'tile-cage',
  title: 'Cage across tiles',
  group: 'tile-lines',
  keywords: ['killer', 'meets', 'number of regions', 'chaos construction'],
  words: /cage.{0,120}((how many|number of) (different )?regions|(same|one|single) region)/i,
  needs: ['tiling'],
  questions: { test: oneOf('What a cage does', wordsOf(CAGE_TESTS)) },
  form: ({ test }) => ['A cage', test],
  define: ({ test }) => ({
    name: 'Tile cage',
    sentence: `A cage ${CAGE_TESTS[test].words}.`,
    place: 'area',
    printed: test === 'tiles' ? 'number' : 'optional-number',
    formula: CAGE_TESTS[test].formula,
  }),
});
