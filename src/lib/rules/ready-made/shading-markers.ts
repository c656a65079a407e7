// Markers that count in a shading.
import { MARKER, marker, markerForm, READS, wordsOf } from './questions.ts';
import { oneOf, readyMade } from './ready-made.ts';
import { COUNTED, standing, STANDS, TOTAL, TOTAL_WORDS } from './shading-questions.ts';

const counted = oneOf('Which cells', wordsOf(COUNTED));

const AREAS = {
  around: { words: 'among the up to eight around it', cells: 'around(cell)' },
  sides: { words: 'among those that share a side with it', cells: 'neighbours(cell)' },
  block: { words: 'among itself and the up to eight around it', cells: 'flatten([[cell], around(cell)])' },
  row: { words: 'in its whole row', cells: 'rowOf(cell)' },
  column: { words: 'in its whole column', cells: 'columnOf(cell)' },
  box: { words: 'in its whole box', cells: 'boxOf(cell)' },
} as const;

export const minesweeper = readyMade({
  id: 'minesweeper',
  title: 'Minesweeper',
  group: 'shading',
  keywords: ['count', 'around', 'neighbours', 'mines', 'box', 'yin-yang'],
  words: /minesweeper|number of shaded cells.{0,60}(surrounding|around)/i,
  needs: ['shading'],
  questions: { ...MARKER, total: TOTAL, counted, area: oneOf('Where', wordsOf(AREAS)), stands: STANDS },
  form: (fields, answers) => [
    ...markerForm(fields, answers, fields.total, fields.counted, fields.area),
    fields.stands,
  ],
  define(answers) {
    const { total, counted, area, stands } = answers;
    const words = `${TOTAL_WORDS[total]} ${COUNTED[counted].words} ${AREAS[area].words}`;
    const measure = `${total}(filter(${AREAS[area].cells}, ${COUNTED[counted].test}))`;
    return standing(
      stands,
      marker(answers, 'Minesweeper', words, (subject) => `${subject} == ${measure}`),
    );
  },
});

export const colourSight = readyMade({
  id: 'colour-sight',
  title: 'Sight lines of one colour',
  group: 'shading',
  keywords: ['cave', 'kurodoko', 'vision', 'sees', 'yin-yang', 'count'],
  words: /(same colou?r|unshaded cells).{0,80}\b(seen|sees?|visible)\b/i,
  needs: ['shading'],
  questions: { ...MARKER, total: TOTAL, stands: STANDS },
  form: (fields, answers) => [
    ...markerForm(fields, answers, fields.total, 'cells of its colour that it sees in its row and column.'),
    fields.stands,
  ],
  define(answers) {
    const { total, stands } = answers;
    const words = `${TOTAL_WORDS[total]} cells of its colour that it sees in its row and column, itself included. The other colour blocks its view`;
    const measure = `${total === 'sum' ? 'cell' : 1} + sum(cross(cell), r => ${total}(colourSight(cell, r)))`;
    return standing(
      stands,
      marker(answers, 'Colour sight', words, (subject) => `${subject} == ${measure}`),
    );
  },
});

export const groupMarker = readyMade({
  id: 'group-marker',
  title: 'Size or sum of a group of one colour',
  group: 'shading',
  keywords: ['area', 'region', 'island', 'connected', 'cave', 'wall'],
  words: /(size|sum) of (the|its) (un)?shaded (region|area|group)/i,
  needs: ['shading'],
  questions: { ...MARKER, total: TOTAL, stands: STANDS },
  form: (fields, answers) => [
    ...markerForm(fields, answers, fields.total, 'cells of its connected group of one colour.'),
    fields.stands,
  ],
  define(answers) {
    const { total, stands } = answers;
    const words = `${TOTAL_WORDS[total]} cells of its connected group of one colour`;
    return standing(
      stands,
      marker(answers, 'Group', words, (subject) => `${subject} == ${total}(group(cell))`),
    );
  },
});

export const colourArrows = readyMade({
  id: 'colour-arrows',
  title: 'Arrows that count a colour',
  group: 'shading',
  keywords: ['direction', 'yajilin', 'yin-yang', 'nurikabe', 'count'],
  words: /arrow.{0,120}(number of|how many).{0,40}(shaded|colou?r).{0,120}direction/i,
  needs: ['shading'],
  questions: {
    reads: READS,
    total: TOTAL,
    counted,
    combined: oneOf('Several arrows', { total: 'all arrows together.', each: 'each arrow alone.' }),
    stands: STANDS,
  },
  form: ({ reads, total, counted, combined, stands }) => [
    'The',
    reads,
    'with arrows gives',
    total,
    counted,
    'along',
    combined,
    stands,
  ],
  define({ reads, total, counted, combined, stands }) {
    const [noun, subject] = reads === 'printed' ? ['small number', 'value'] : ['digit', 'cell'];
    const along = `${total}(filter(r, ${COUNTED[counted].test}))`;
    const where = combined === 'each' ? 'each arrow alone points at' : 'its arrows point at, all together';
    return standing(stands, {
      name: 'Colour arrows',
      sentence: `The ${noun} in a cell with arrows is ${TOTAL_WORDS[total]} ${COUNTED[counted].words} that ${where}. Nothing blocks an arrow.`,
      place: 'rays',
      ...(reads === 'printed' && { printed: 'number' as const }),
      formula:
        combined === 'each'
          ? `all(rays, r => ${subject} == ${along})`
          : `${subject} == sum(rays, r => ${along})`,
    });
  },
});
