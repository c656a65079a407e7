// Markers that count along straight lines from their cell.
import { GIVEN, FIGURE, marker, markerForm, READS, wordsOf } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';

/** What is counted along a ray `r`, and what the marker's own cell adds to that, if it can add anything. */
const COUNTS = {
  seen: {
    words: 'the number of cells of its tile seen before a border',
    along: 'count(sight(cell, r))',
    own: '1',
  },
  own: {
    words: 'the number of cells of its tile, even past a border,',
    along: 'count(r, c => sameTile(c, cell))',
    own: '1',
  },
  borders: { words: 'the number of tile borders', along: 'borders(flatten([[cell], r]))', own: '' },
  'seen-sum': {
    words: 'the sum of the digits of its tile seen before a border',
    along: 'sum(sight(cell, r))',
    own: 'cell',
  },
  'own-sum': {
    words: 'the sum of the digits of its tile, even past a border,',
    along: 'sum(filter(r, c => sameTile(c, cell)))',
    own: 'cell',
  },
} as const;

const DIRECTIONS = {
  cross: { words: 'in its row and column', rays: 'cross(cell)' },
  row: { words: 'in its row', rays: '[ray(cell, 0, -1), ray(cell, 0, 1)]' },
  column: { words: 'in its column', rays: '[ray(cell, -1, 0), ray(cell, 1, 0)]' },
  diagonals: {
    words: 'on its diagonals',
    rays: 'diagonals(cell)',
  },
} as const;

const counts = oneOf('What is counted', wordsOf(COUNTS));
export const SELF = oneOf('Its own cell', {
  counted: 'its own cell included.',
  left: 'its own cell left out.',
});

interface Counting {
  readonly counts: keyof typeof COUNTS;
  readonly self: 'counted' | 'left';
}

function measure({ counts, self }: Counting): { words: string; along: string; start: string; note: string } {
  const { words, along, own } = COUNTS[counts];
  if (!own) return { words, along, start: '', note: '. The rim of the grid is not a border' };
  if (self === 'left') return { words, along, start: '', note: ', its own cell left out' };
  return { words, along, start: `${own} + `, note: ', its own cell included' };
}

export const sightArrows = readyMade({
  id: 'sight-arrows',
  title: 'Counting arrows',
  group: 'tile-markers',
  keywords: ['chaos construction', 'sight', 'vision', 'borders', 'direction', 'region'],
  words: /arrow.{0,160}(number of|how many).{0,80}(cells|borders).{0,120}(region|direction)/i,
  needs: ['tiling'],
  questions: {
    reads: READS,
    counts,
    combined: oneOf('Several arrows', { total: 'all arrows together', each: 'each arrow alone' }),
    self: SELF,
  },
  form: ({ reads, counts, combined, self }, answers) => [
    'The',
    reads,
    'with arrows gives',
    counts,
    'along',
    combined,
    ...(COUNTS[answers.counts].own ? [self] : []),
  ],
  define(answers) {
    const { words, along, start, note } = measure(answers);
    const isPrinted = answers.reads === 'printed';
    const subject = isPrinted ? 'value' : 'cell';
    const isEach = answers.combined === 'each';
    const where = isEach
      ? 'in the direction of each arrow alone'
      : 'in the directions of all its arrows together';
    return {
      name: answers.counts === 'borders' ? 'Border arrows' : 'Counting arrows',
      sentence: `The ${isPrinted ? 'small number' : 'digit'} in a cell with arrows is ${words} ${where}${note}.`,
      place: 'rays',
      ...(isPrinted ? { printed: 'number' } : {}),
      formula: isEach
        ? `all(rays, r => ${subject} == ${start}${along})`
        : `${subject} == ${start}sum(rays, r => ${along})`,
    };
  },
});

export const sightMarker = readyMade({
  id: 'sight-marker',
  title: 'Sight count',
  group: 'tile-markers',
  keywords: ['chaos construction', 'cave', 'vision', 'sees', 'borders', 'circle', 'region'],
  words: /(circle|square|diamond|cage).{0,160}(cells|borders).{0,80}\b(sees?|seen|visible)\b/i,
  needs: ['tiling'],
  questions: {
    figure: FIGURE,
    reads: READS,
    counts,
    directions: oneOf('Where it looks', wordsOf(DIRECTIONS)),
    self: SELF,
    given: GIVEN,
  },
  form: (fields, answers) =>
    markerForm(
      fields,
      answers,
      fields.counts,
      fields.directions,
      ...(COUNTS[answers.counts].own ? [fields.self] : []),
    ),
  define(answers) {
    const { words, along, start, note } = measure(answers);
    const { words: where, rays } = DIRECTIONS[answers.directions];
    return marker(
      answers,
      'Sight',
      `${words} ${where}${note}`,
      (subject) => `${subject} == ${start}sum(${rays}, r => ${along})`,
    );
  },
});
