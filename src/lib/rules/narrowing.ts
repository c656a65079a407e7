import { Board } from './board.ts';
import type { ClueKind } from './core/kind.ts';
import { hasSketchStage } from './stages.ts';

/** Whether, at this stage, adding or deleting a clue of this kind would destroy every solution. */
export function isDictated(kind: ClueKind, board: Board): boolean {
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
