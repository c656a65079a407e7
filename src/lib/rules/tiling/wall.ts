import { centreOf } from '../../puzzle/points.ts';
import { INK } from '../../shapes/shapes.ts';
import type { ClueKind } from '../core/kind.ts';
import { shareTile } from './common/solved-tile.ts';

const HALF_LENGTH = 0.34;

export const wall: ClueKind = {
  id: 'wall',
  name: 'Wall',
  group: 'tiling',
  gesture: { place: 'edge' },
  order: 'free',
  sentence: () => 'No tile crosses a wall, which is drawn as a heavy black edge.',
  constrain: ({ cells }, { tiles }) => tiles.apart(Math.min(...cells), Math.max(...cells)),
  check: ({ cells: [a, b] }, solution) => !shareTile(solution, a, b),
  draw({ cells }, { grid }) {
    // It stops short of the corners, as no box border does.
    const { x, y } = centreOf(grid, ...cells);
    const [across, down] = Number.isInteger(x) ? [0, HALF_LENGTH] : [HALF_LENGTH, 0];
    const points = [-1, 1].map((end) => ({ x: x + end * across, y: y + end * down }));
    return [{ type: 'line', role: 'wall', points, colour: INK, width: 0.15 }];
  },
  sample: (random, { grid }) => ({ kind: 'wall', cells: random.pick(grid.edges) }),
  propose: (solution, { grid }) =>
    grid.edges.filter(([a, b]) => !shareTile(solution, a, b)).map((cells) => ({ kind: 'wall', cells })),
};
