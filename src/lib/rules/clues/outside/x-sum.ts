import { INK } from '../../../shapes/shapes.ts';
import { firstDigitsSum } from '../../../model/outside/x-sum.ts';
import { ring } from '../common/figures.ts';
import { total } from '../common/lists.ts';
import { outsideClue } from './family.ts';

export const xSum = outsideClue({
  id: 'x-sum',
  name: 'X-sum',
  place: 'side',
  sentence: () =>
    'A circled number outside the grid is an X-sum: the sum of the first N digits from that side, where N is the first of them.',
  range: (size) => [1, (size * (size + 1)) / 2],
  constrain: firstDigitsSum,
  measure: (digits) => total(digits.slice(0, digits[0])),
  adorn: (centre) => ring('disc', centre, 0.72, INK),
  fpuzzles: { key: 'xsum', twin: 'X Sum' },
  words: /x[ -]?sum|sum of the first [XN]\b/i,
});
