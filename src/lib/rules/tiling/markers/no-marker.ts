import { listWords } from '../../../english/words.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { cornerOf } from '../../../puzzle/points.ts';
import type { Tiling } from '../../../puzzle/ruleset.ts';
import type { ClueKind, PlacedClue } from '../../core/kind.ts';
import { holeFault, tileableCells } from '../common/coverage.ts';
import { drawCross } from '../common/figures.ts';
import { tileAt } from '../common/solved-tile.ts';
import { markerNoun } from '../common/words.ts';
import { missingMarkers } from './missing.ts';
import { NO_MARKER, requiredMarkers } from './places.ts';

const clueAt = (cell: Cell): PlacedClue => ({ kind: NO_MARKER, cells: [cell] });

/** Settles that a cell has none of the markers that tiles need. The marker counts take it from there. */
export function noMarkerKind(tiling: Tiling): ClueKind {
  const markers = requiredMarkers(tiling);
  const kinds = markers.map(({ kind }) => kind);
  return {
    id: NO_MARKER,
    name: 'No marker',
    group: 'tiling',
    gesture: { place: 'cell' },
    order: 'free',
    unpublished: true,
    sentence: () => `A crossed cell gets no ${listWords(markers.map(markerNoun), 'or')}.`,
    fault: holeFault,
    constrain({ cells: [cell] }, model, board) {
      if (board.cluesOf(...kinds).some(({ cells, muted }) => !muted && cells.includes(cell)))
        model.allow(cell, 0);
    },
    check(clue, solution, board) {
      const [cell] = clue.cells;
      if (board.cluesOf(...kinds).some((other) => !other.muted && other.cells.includes(cell))) return false;
      // For a clue on the board the marker counts report the rest.
      const tile = board.clues.includes(clue) ? undefined : tileAt(cell, solution, board);
      return !tile || missingMarkers(tile, tiling, board.stage, [...board.clues, clue]) !== undefined;
    },
    draw({ cells: [cell] }, { grid }) {
      const { x, y } = cornerOf(grid, cell);
      return drawCross({ x: x + 0.82, y: y + 0.18 });
    },
    sample(random, board) {
      const cells = tileableCells(board);
      return cells.length ? clueAt(random.pick(cells)) : undefined;
    },
    implied(board) {
      if (board.stage === 'sketch') return [];
      const taken = new Set(board.cluesOf(NO_MARKER, ...kinds).flatMap(({ cells }) => cells));
      return tileableCells(board)
        .filter((cell) => !taken.has(cell))
        .map(clueAt);
    },
  };
}
