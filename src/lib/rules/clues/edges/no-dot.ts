import { centreOf } from '../../../puzzle/points.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { ClueKind, PlacedClue } from '../../core/kind.ts';
import { drawCross } from '../../tiling/common/figures.ts';
import { allGivenPairs, demandPair, NO_DOT, pairHolds } from '../../tiling/common/pair-test.ts';
import { tellingBlanks } from './all-given.ts';

const clueAt = (cells: readonly Cell[]): PlacedClue => ({ kind: NO_DOT, cells });

/**
 * Settles that an edge has none of the clues that are "all given"; muted, it leaves the edge undecided.
 * It speaks for a tiling's pair clues itself. The switches for ordinary dots look for it on the board.
 */
export const noDot: ClueKind = {
  id: NO_DOT,
  name: 'No dot',
  group: 'edges',
  key: 'n',
  gesture: { place: 'edge' },
  order: 'free',
  unpublished: true,
  sentence: () => 'A crossed edge gets none of the dots that are all given.',
  constrain({ cells }, model, board) {
    for (const pair of allGivenPairs(board.ruleset.tiling)) demandPair(pair, false, cells, model.tiles);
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
    const pairs = allGivenPairs(board.ruleset.tiling).map(({ kind }) => kind);
    // In a sketch this clue would settle a tiling's dots, which the blank edge leaves open.
    if (pairs.length && board.stage === 'sketch') return [];
    const taken = new Set(
      board.cluesOf(noDot.id, ...pairs).map(({ cells: [a, b] }) => grid.edgeBetween(a, b)),
    );
    const blanks = pairs.length ? grid.edges : tellingBlanks(board);
    return blanks.filter(([a, b]) => !taken.has(grid.edgeBetween(a, b))).map(clueAt);
  },
};
