import { INK } from '../../../shapes/shapes.ts';
import { sumTo } from '../../../model/sums/sums.ts';
import { allOf, anyOf, SUM } from '../../core/words.ts';
import { total } from '../common/lists.ts';
import { outsideClue } from './family.ts';

export const littleKiller = outsideClue({
  id: 'little-killer',
  name: 'Little killer',
  key: 'i',
  place: 'diagonal',
  sentence: () =>
    'A number outside the grid with a small pointer is the sum of the diagonal it points along, where digits may repeat.',
  range: (size) => [1, size * size],
  constrain: sumTo,
  measure: total,
  adorn: (centre, step) => ({
    type: 'line',
    points: [0.24, 0.43].map((far) => ({ x: centre.x + far * step.x, y: centre.y + far * step.y })),
    colour: INK,
    width: 0.03,
    head: 0.13,
  }),
  fpuzzles: { key: 'littlekillersum' },
  words: anyOf(/little killer/, allOf(/diagonal/, SUM)),
  customary: true,
});
