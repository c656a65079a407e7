import { Board } from './board.ts';
import type { ClueKind } from './core/kind.ts';
import { hasSketchStage } from './stages.ts';

const isRead = ({ id, reads }: ClueKind, board: Board): boolean =>
  board.ruleset.kinds !== undefined &&
  (!!reads?.includes(id) || board.clues.some((clue) => board.kindOf(clue).reads?.includes(id)));

/** Whether, at this stage, adding or deleting a clue of this kind would destroy every solution. */
export function isDictated(kind: ClueKind, board: Board): boolean {
  if (isRead(kind, board)) return true;
  const undecided = board.stage === 'sketch' && kind.group === 'tiling';
  return !undecided && Boolean(kind.dictated?.(board));
}

/** Whether each of a board's clues of this kind only takes solutions away. A dot does not, where all are given. */
export function onlyNarrows(kind: ClueKind, board: Board): boolean {
  if (isDictated(kind, board)) return false;
  // Under the final rules a new marker may supply a tile that had too few.
  const isMarker = kind.group === 'tiling' && ['cell', 'rays'].includes(kind.gesture.place);
  return !(isMarker && board.stage === 'final' && hasSketchStage(board.ruleset));
}
