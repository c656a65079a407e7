import { INK } from '../../drawing/shapes.ts';
import type { ClueKind } from '../kind.ts';
import { drawSide } from './figures.ts';
import { shareTile } from './solved-tile.ts';

export const wall: ClueKind = {
  id: 'wall',
  name: 'Wall',
  group: 'tiling',
  gesture: { place: 'edge' },
  order: 'free',
  sentence: () => 'No tile crosses a wall, which is drawn as a heavy black edge.',
  constrain: ({ cells }, { tiles }) => tiles.apart(Math.min(...cells), Math.max(...cells)),
  check: ({ cells: [a, b] }, solution) => !shareTile(solution, a, b),
  draw: ({ cells: [a, b] }, { grid }) => [
    drawSide(grid, a, grid.rowOf(b) - grid.rowOf(a), grid.columnOf(b) - grid.columnOf(a), INK),
  ],
  sample: (random, { grid }) => ({ kind: 'wall', cells: random.pick(grid.edges) }),
  propose: (solution, { grid }) =>
    grid.edges.filter(([a, b]) => !shareTile(solution, a, b)).map((cells) => ({ kind: 'wall', cells })),
};
