import { cluePlace } from './clue-place.ts';
import { coveredCells } from './covered-cells.ts';
import type { BoardView, IsLit, PlacedClue } from './kind.ts';

/** Whether all that a clue says can be read. Half of a mark on an edge will do, and no fog lies outside the grid. */
export function isInSight(clue: PlacedClue, isLit: IsLit, board: BoardView): boolean {
  const place = cluePlace(clue, board);
  if (place === 'side' || place === 'diagonal') return true;
  return place === 'edge' ? clue.cells.some(isLit) : coveredCells(clue, board).every(isLit);
}

/** Whether anything at all shows of a clue. */
export const peeksOut = (clue: PlacedClue, isLit: IsLit, board: BoardView): boolean =>
  isInSight(clue, isLit, board) || coveredCells(clue, board).some(isLit);
