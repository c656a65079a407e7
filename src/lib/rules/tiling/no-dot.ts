import { centreOf } from '../../drawing/points.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { ClueKind, PlacedClue } from '../kind.ts';
import { drawCross } from './figures.ts';
import { allGivenPairs, demandPair, pairHolds } from './pair-test.ts';

const clueAt = (cells: readonly Cell[]): PlacedClue => ({ kind: 'no-dot', cells });

/**
 * Settles that an edge has none of the clues that are "all given"; muted, it leaves the edge undecided.
 * It speaks for a tiling's pair clues itself. The switches for ordinary dots look for it on the board.
 */
export const noDot: ClueKind = {
  id: 'no-dot',
  name: 'No dot',
  group: 'edges',
  key: 'n',
  gesture: { place: 'edge' },
  unpublished: true,
  sentence: () => 'A crossed edge gets none of the dots that are all given.',
  constrain({ cells }, model) {
    for (const pair of allGivenPairs(model.board.ruleset.tiling)) demandPair(pair, false, cells, model.tiles);
  },
  check: ({ cells }, solution, { ruleset }) =>
    !allGivenPairs(ruleset.tiling).some((pair) => pairHolds(pair, cells, solution)),
  draw: ({ cells }, { grid }) => drawCross(centreOf(grid, ...cells)),
  sample: (random, { grid }) => clueAt(random.pick(grid.edges)),
  propose: (solution, board) =>
    board.stage === 'sketch' && allGivenPairs(board.ruleset.tiling).length
      ? board.grid.edges.map(clueAt).filter((clue) => noDot.check(clue, solution, board))
      : [],
  implied(board) {
    const { grid } = board;
    const dots = [...board.kinds.values()].filter(
      (kind) => kind.gesture.place === 'edge' && kind.dictated?.(board),
    );
    if (board.stage === 'sketch' || !dots.length) return [];
    const clues = board.cluesOf(noDot.id, ...dots.map(({ id }) => id));
    const taken = new Set(clues.map(({ cells: [a, b] }) => grid.edgeBetween(a, b)));
    return grid.edges.filter((_, edge) => !taken.has(edge)).map(clueAt);
  },
};
