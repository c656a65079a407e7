import { centreOf } from '../../../puzzle/points.ts';
import { sumAlike } from '../../../model/sums/sums.ts';
import { allOf, anyOf, LINE } from '../../core/words.ts';
import { ring } from '../common/figures.ts';
import { total } from '../common/lists.ts';
import { ends, inner, line } from './family.ts';

const colour = '#C54B8B';

export const doubleArrow = line({
  id: 'double-arrow',
  name: 'Double arrow',
  colour,
  width: 0.075,
  words: anyOf(/double[ -]arrow/, allOf(LINE, /sum of the (two )?(digits in (the|those) )?(two )?circle/)),
  fpuzzles: { key: 'doublearrow', twin: 'Double Arrow' },
  sentence: () => 'The digits along a purple double arrow have the same sum as the two circles at its ends.',
  fault: ({ cells }) => (cells.length < 3 ? 'It needs a cell between its two circles.' : undefined),
  constrain: (cells, model) => sumAlike(model, [ends(cells), inner(cells)]),
  check: (digits) => total(digits) === 2 * total(inner(digits)),
  end: (cell, { grid }) => ring('disc', centreOf(grid, cell), 0.85, colour),
});
