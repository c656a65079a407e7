import { centreOf } from '../../../puzzle/points.ts';
import { digitsWhere } from '../../../model/digits.ts';
import type { ClueKind } from '../../core/kind.ts';
import { GREY, patch } from '../common/figures.ts';
import { cellMark } from './family.ts';

export const odd: ClueKind = cellMark({
  id: 'odd',
  name: 'Odd',
  key: 'o',
  sentence: () => 'A grey circle holds an odd digit.',
  constrain: ({ cells }, model) =>
    model.allow(
      cells[0],
      digitsWhere(model.size, (digit) => digit % 2 === 1),
    ),
  check: ({ cells }, { digits }) => (digits[cells[0]] & 1) === 1,
  draw: ({ cells }, { grid }) => [patch('disc', centreOf(grid, ...cells), 0.74, GREY)],
  fpuzzles: { key: 'odd' },
  words: /\bodd\b/i,
  customary: true,
});

export const even: ClueKind = cellMark({
  id: 'even',
  name: 'Even',
  key: 'e',
  sentence: () => 'A grey square holds an even digit.',
  constrain: ({ cells }, model) =>
    model.allow(
      cells[0],
      digitsWhere(model.size, (digit) => digit % 2 === 0),
    ),
  check: ({ cells }, { digits }) => (digits[cells[0]] & 1) === 0,
  draw: ({ cells }, { grid }) => [patch('box', centreOf(grid, ...cells), 0.7, GREY)],
  fpuzzles: { key: 'even' },
  words: /\beven\b/i,
  customary: true,
});
