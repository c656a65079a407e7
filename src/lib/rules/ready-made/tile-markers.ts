// Markers that count near their cell, or measure its tile.
import { allGiven, FIGURE, GIVEN, MARKER, marker, markerForm, wordsOf } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';
import { SELF } from './tile-sight.ts';

const others = (cells: string): string => `filter(${cells}, c => !sameCell(c, cell))`;

/** Each with the marker's own cell, and without. */
const AREAS = {
  around: {
    words: 'in the 3×3 block around it',
    whole: 'flatten([[cell], around(cell)])',
    rest: 'around(cell)',
  },
  sides: {
    words: 'among the cells that share a side with it',
    whole: 'flatten([[cell], neighbours(cell)])',
    rest: 'neighbours(cell)',
  },
  box: { words: 'in its box', whole: 'boxOf(cell)', rest: others('boxOf(cell)') },
} as const;

const COUNTS = {
  own: {
    words: 'the number of cells of its tile',
    of: (cells: string) => `count(${cells}, c => sameTile(c, cell))`,
  },
  other: {
    words: 'the number of cells outside its tile',
    of: (cells: string) => `count(${cells}, c => !sameTile(c, cell))`,
  },
  tiles: { words: 'the number of different tiles', of: (cells: string) => `countTiles(${cells})` },
  sum: {
    words: 'the sum of the digits of its tile',
    of: (cells: string) => `sum(filter(${cells}, c => sameTile(c, cell)))`,
  },
};

export const nearbyCount = readyMade({
  id: 'nearby-count',
  title: 'Count among neighbours or in a box',
  group: 'tile-markers',
  keywords: ['chaos construction', 'minesweeper', 'surrounding', 'touching', 'overlap', 'region'],
  words: /(how many|number of|amount of).{0,80}(surrounding|neighbou?r|touching|overlap).{0,120}region/i,
  needs: ['tiling'],
  questions: {
    ...MARKER,
    counts: oneOf('What is counted', wordsOf(COUNTS)),
    area: oneOf('Where it counts', wordsOf(AREAS)),
    self: SELF,
  },
  form: (fields, answers) =>
    markerForm(
      fields,
      answers,
      fields.counts,
      fields.area,
      ...(answers.counts === 'other' ? [] : [fields.self]),
    ),
  define(answers) {
    const [area, counts] = [AREAS[answers.area], COUNTS[answers.counts]];
    const isWhole = answers.self === 'counted' && answers.counts !== 'other';
    const note = answers.counts === 'other' ? '' : `, its own cell ${isWhole ? 'included' : 'left out'}`;
    return marker(
      answers,
      answers.area === 'box' ? 'Overlap' : 'Neighbour',
      `${counts.words} ${area.words}${note}`,
      (subject) => `${subject} == ${counts.of(isWhole ? area.whole : area.rest)}`,
    );
  },
});

export const borderCount = readyMade({
  id: 'border-count',
  title: 'Borders of a cell',
  group: 'tile-markers',
  keywords: ['palisade', 'slitherlink', 'sides', 'edges', 'region'],
  words: /palisade|(how many|number of).{0,40}(edges|sides).{0,80}border/i,
  needs: ['tiling'],
  questions: { ...MARKER, rim: oneOf('The rim of the grid', { counted: 'included.', left: 'left out.' }) },
  form: (fields, answers) =>
    markerForm(fields, answers, 'how many of its sides are tile borders, the rim', fields.rim),
  define: (answers) =>
    marker(
      answers,
      'Border',
      `the number of its cell's sides that are tile borders. The rim of the grid is ${answers.rim === 'counted' ? 'a' : 'not a'} border`,
      (subject) =>
        answers.rim === 'counted'
          ? `${subject} == 4 - count(neighbours(cell), c => sameTile(c, cell))`
          : `${subject} == count(neighbours(cell), c => !sameTile(c, cell))`,
    ),
});

const SPANS = {
  width: { words: 'the width of its tile', test: (n: string) => `${n} == width(tile(cell))` },
  height: { words: 'the height of its tile', test: (n: string) => `${n} == height(tile(cell))` },
  either: {
    words: 'the width or the height of its tile',
    test: (n: string) => `${n} == width(tile(cell)) || ${n} == height(tile(cell))`,
  },
  sum: {
    words: 'the width plus the height of its tile',
    test: (n: string) => `${n} == width(tile(cell)) + height(tile(cell))`,
  },
};

export const tileSpan = readyMade({
  id: 'tile-span',
  title: 'Width or height',
  group: 'tile-markers',
  keywords: ['rectangle', 'rows', 'columns', 'span', 'side', 'region'],
  words: /\b(width|height)\b.{0,60}(region|rectangle)/i,
  needs: ['tiling'],
  questions: { ...MARKER, span: oneOf('What it measures', wordsOf(SPANS)) },
  form: (fields, answers) => markerForm(fields, answers, fields.span),
  define: (answers) => marker(answers, 'Span', SPANS[answers.span].words, SPANS[answers.span].test),
});

export const widthAndHeight = readyMade({
  id: 'width-and-height',
  title: 'Width and height in two markers',
  group: 'tile-markers',
  keywords: ['rectangle', 'dimensions', 'region'],
  words: /two circle.{0,120}width and (the )?height/i,
  needs: ['tiling'],
  questions: { figure: FIGURE },
  form: ({ figure }) => [
    'A',
    figure,
    'shares its tile with one other, and their digits are its width and height.',
  ],
  define: ({ figure }) => ({
    name: `Side ${figure}`,
    sentence: `A ${figure} shares its tile with exactly one other. One of their digits is the width of that tile, and the other its height.`,
    place: 'cell',
    look: { figure },
    formula: [
      'let wide = width(tile(cell));',
      'let high = height(tile(cell));',
      'let both = filter(marked, c => sameTile(c, cell));',
      'count(both) == 2 && (cell == wide || cell == high) && sum(both) == wide + high',
    ].join('\n'),
  }),
});

export const tileExtreme = readyMade({
  id: 'tile-extreme',
  title: 'Least or greatest in its tile',
  group: 'tile-markers',
  keywords: ['smallest', 'largest', 'minimum', 'maximum', 'region'],
  words: /(smallest|largest|lowest|highest) digit.{0,40}(region|galaxy)/i,
  needs: ['tiling'],
  questions: {
    figure: FIGURE,
    end: oneOf('Which end', { least: 'smaller', greatest: 'greater' }),
    given: GIVEN,
  },
  form: ({ figure, end, given }) => [
    'No digit in the tile of a',
    figure,
    'is',
    end,
    'than the one in it.',
    given,
  ],
  define: ({ figure, end, given }) => ({
    name: `${end === 'least' ? 'Least' : 'Greatest'} ${figure}`,
    sentence: `The digit in a ${figure} is the ${end} in its tile.`,
    place: 'cell',
    look: { figure },
    formula: `inTile(cell) && all(tile(cell), c => c ${end === 'least' ? '>=' : '<='} cell)`,
    ...allGiven(given),
  }),
});

export const cornerCount = readyMade({
  id: 'corner-count',
  title: 'Tiles or borders at a corner',
  group: 'tile-markers',
  keywords: ['vertex', 'intersection', 'meet', 'region'],
  words: /(corner|vertex|intersection).{0,120}(how many|number of) (different )?(regions|borders)/i,
  needs: ['tiling'],
  questions: { counts: oneOf('What is counted', { tiles: 'different tiles', borders: 'tile borders' }) },
  form: ({ counts }) => ['A number on a corner counts the', counts, 'that meet there.'],
  define: ({ counts }) => ({
    name: 'Corner count',
    sentence: `A number on a corner is the number of ${counts === 'tiles' ? 'different tiles' : 'tile borders'} that meet there.`,
    place: 'corner',
    printed: 'number',
    look: { figure: 'diamond' },
    formula:
      counts === 'tiles'
        ? 'value == countTiles(cells)'
        : 'value == count(allPairs(cells), (a, b) => (row(a) == row(b) || column(a) == column(b)) && !sameTile(a, b))',
  }),
});
