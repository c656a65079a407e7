import { centreOf } from '../../../puzzle/points.ts';
import { keepOutside } from '../../../model/ranges.ts';
import { ring } from '../common/figures.ts';
import { ends, inner, line } from './family.ts';

const leastGap = (size: number): number => Math.floor(size / 2);

export const lockout = line({
  id: 'lockout-line',
  name: 'Lockout line',
  colour: '#AABEEF',
  width: 0.12,
  words: /lock-? ?out/i,
  fpuzzles: { key: 'lockout', twin: 'Lockout' },
  sentence: ({ size }) =>
    `The diamonds at the ends of a lockout line differ by at least ${leastGap(size)}, and each other digit on it is below both or above both.`,
  constrain: (cells, model) => keepOutside(model, ends(cells), inner(cells), leastGap(model.size)),
  check(digits, _, { size }) {
    const [first, last] = ends(digits);
    return (
      Math.abs(first - last) >= leastGap(size) &&
      inner(digits).every((digit) => (digit - first) * (digit - last) > 0)
    );
  },
  end: (cell, { grid }) => ({ ...ring('box', centreOf(grid, cell), 0.6, '#4A6FD8'), angle: 45 }),
});
