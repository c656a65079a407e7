import { centreOf } from '../../../puzzle/points.ts';
import { allDigits, digitBit } from '../../../model/digits.ts';
import { keepBetween } from '../../../model/ranges.ts';
import { allOf, anyOf, LINE, SUM, without } from '../../core/words.ts';
import { ring } from '../common/figures.ts';
import { ends, inner, line } from './family.ts';

const colour = '#A8A8A8';

export const betweenLine = line({
  id: 'between-line',
  name: 'Between line',
  colour,
  width: 0.08,
  words: anyOf(/between line/, allOf(LINE, /between (the|those)/, /circle/, without(SUM))),
  fpuzzles: { key: 'betweenline' },
  sentence: () => 'Digits on a grey between line lie strictly between those in the circles at its ends.',
  constrain: (cells, model) => keepBetween(model, ends(cells), inner(cells)),
  inFog({ cells, hasStart, hasEnd }, model) {
    const circles = ends(cells).filter((_, end) => (end ? hasEnd : hasStart));
    for (const cell of inner(cells)) {
      model.allow(cell, allDigits(model.size - 1) & ~digitBit(1));
      for (const circle of circles) if (circle !== cell) model.differ(cell, circle);
    }
  },
  check(digits) {
    const [first, last] = ends(digits);
    return inner(digits).every((digit) => (digit - first) * (digit - last) < 0);
  },
  end: (cell, { grid }) => ring('disc', centreOf(grid, cell), 0.8, colour),
});
