// Outside clues on rows and columns that the borders of tiles cut.
import { wordsOf } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';

const RUNS = 'runs(cells, sameTile)';
const FIRST_RUN = 'flatten([take(cells, 1), sight(first(cells), drop(cells, 1))])';

const MEASURES = {
  tiles: { words: 'the number of different tiles', formula: 'countTiles(cells)' },
  borders: { words: 'the number of tile borders', formula: 'borders(cells)' },
  'first-sum': { words: 'the sum of the digits before the first tile border', formula: `sum(${FIRST_RUN})` },
  'first-length': {
    words: 'the number of cells before the first tile border',
    formula: `count(${FIRST_RUN})`,
  },
  'first-tile': {
    words: 'the sum of all the digits of the nearest cell’s tile',
    formula: 'sum(filter(cells, c => sameTile(c, first(cells))))',
  },
  entries: {
    words: 'the sum of the nearest digit and of each that comes just after a tile border',
    formula: `sum(${RUNS}, first)`,
  },
  longest: {
    words: 'the length of the longest run without a tile border',
    formula: `max(map(${RUNS}, count))`,
  },
  greatest: { words: 'the greatest sum of a run without a tile border', formula: `max(map(${RUNS}, sum))` },
} as const;

const ALONG = { side: 'in its row or column.', diagonal: 'along the diagonal that it points down.' };

export const outsideCount = readyMade({
  id: 'outside-count',
  title: 'Outside clue that counts tiles or runs',
  group: 'tile-lines',
  keywords: ['row', 'column', 'meets', 'borders', 'first region', 'chaos construction'],
  words: /(outside|beside).{0,160}(different regions|number of (regions|borders)|first region)/i,
  needs: ['tiling'],
  questions: {
    measure: oneOf('What it gives', wordsOf(MEASURES)),
    along: oneOf('Where it looks', ALONG),
  },
  form: ({ measure, along }) => ['A number outside the grid gives', measure, along],
  define: ({ measure, along }) => ({
    name: 'Outside count',
    sentence: `A number outside the grid is ${MEASURES[measure].words} ${ALONG[along]}`,
    place: along,
    printed: 'number',
    formula: `value == ${MEASURES[measure].formula}`,
  }),
});

export const outsideRuns = readyMade({
  id: 'outside-runs',
  title: 'Outside sums of runs',
  group: 'tile-lines',
  keywords: ['japanese sums', 'nonogram', 'segments', 'lengths', 'chaos construction', 'region'],
  words: /outside.{0,160}(sums|lengths).{0,120}(each|every) (region|segment)/i,
  needs: ['tiling'],
  questions: { of: oneOf('What is listed', { sum: 'sums', count: 'lengths' }) },
  form: ({ of }) => ['Numbers outside the grid list the', of, 'of the runs between tile borders, in order.'],
  define: ({ of }) => ({
    name: of === 'sum' ? 'Run sums' : 'Run lengths',
    sentence: `Tile borders cut a row or column into runs. Numbers outside the grid are the ${of === 'sum' ? 'sums' : 'lengths'} of all its runs, in order. A question mark is any number.`,
    place: 'side',
    printed: 'numbers',
    formula: [
      `let found = map(${RUNS}, ${of});`,
      'count(found) == count(values) &&',
      '  all(range(1, count(values)), n => at(values, n) < 0 || at(found, n) == at(values, n))',
    ].join('\n'),
  }),
});

const SANDWICHES = {
  whole: {
    words: 'with the two ends',
    formula: 'all(filling, c => sameTile(c, first(ends))) && sameTile(first(ends), last(ends))',
  },
  filling: { words: 'with or without the two ends', formula: 'all(pairs(filling), sameTile)' },
  apart: {
    words: 'without either end',
    formula: 'all(pairs(filling), sameTile) && all(filling, c => all(ends, end => !sameTile(c, end)))',
  },
} as const;

export const tileSandwich = readyMade({
  id: 'tile-sandwich',
  title: 'Sandwich in one tile',
  group: 'tile-lines',
  keywords: ['outside', 'crusts', 'between', 'chaos construction', 'region'],
  words: /sandwich.{0,200}same region/i,
  needs: ['tiling'],
  questions: { ends: oneOf('The two ends', wordsOf(SANDWICHES)) },
  form: ({ ends }) => ['The digits of a sandwich lie in one tile,', ends],
  define: ({ ends }) => ({
    name: 'Tile sandwich',
    sentence: `A number outside the grid is the sum of the digits between the 1 and the greatest digit in its row or column. They lie in one tile, ${SANDWICHES[ends].words}.`,
    place: 'side',
    printed: 'number',
    formula: [
      'let filling = between(cells, 1, size);',
      'let ends = filter(cells, c => c == 1 || c == size);',
      `sum(filling) == value && ${SANDWICHES[ends].formula}`,
    ].join('\n'),
  }),
});
