import { centreOf } from '../../../puzzle/points.ts';
import { INK, PAPER, type Point } from '../../../shapes/shapes.ts';
import { relate, rises } from '../../../model/pairs.ts';
import type { ClueKind } from '../../core/kind.ts';
import { allOf, anyOf } from '../../core/words.ts';
import { patch } from '../common/figures.ts';
import { unmarkedEdges } from './family.ts';

const kind = 'inequality';

/** `cells[0]` holds the greater digit. */
export const inequality: ClueKind = {
  id: kind,
  name: 'Inequality',
  group: 'edges',
  key: '>',
  gesture: { place: 'edge', directed: true },
  order: 'fixed',
  sentence: () => 'An inequality sign between two cells points at the smaller digit.',
  constrain: ({ cells: [greater, smaller] }, model) => relate(model, smaller, greater, rises),
  check: ({ cells: [greater, smaller] }, { digits }) => digits[greater] > digits[smaller],
  draw({ cells }, { grid }) {
    const [centre, to] = [centreOf(grid, ...cells), centreOf(grid, cells[1])];
    const [x, y] = [2 * (to.x - centre.x), 2 * (to.y - centre.y)];
    const at = (along: number, aside: number): Point => ({
      x: centre.x + along * x + aside * y,
      y: centre.y + along * y + aside * x,
    });
    const points = [at(-0.08, -0.13), at(0.08, 0), at(-0.08, 0.13)];
    return [
      { ...patch('box', centre, 0.3, PAPER), layer: 'over' },
      { type: 'line', layer: 'over', points, colour: INK, width: 0.04 },
    ];
  },
  sample: (random, { grid }) => ({ kind, cells: random.shuffled(random.pick(grid.edges)) }),
  propose: ({ digits }, board) =>
    unmarkedEdges(board).map(([a, b]) => ({ kind, cells: digits[a] > digits[b] ? [a, b] : [b, a] })),
  words: anyOf(
    /inequalit|futoshiki|(greater|less)[- ]than (sign|symbol)/,
    allOf(/point/, /the (smaller|lower)/),
  ),
  customary: true,
};
