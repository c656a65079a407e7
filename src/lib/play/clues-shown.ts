import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { isInSight, peeksOut } from '../rules/core/in-sight.ts';

/** The clues to tell a player of. One that is partly under fog keeps only its lit cells, and its number if that shows. */
export function cluesShown(board: Board, lit: readonly boolean[]): PlacedClue[] {
  const isLit = (cell: number): boolean => lit[cell];
  return board.clues
    .filter((clue) => peeksOut(clue, isLit, board))
    .map((clue) => {
      if (isInSight(clue, isLit, board)) return clue;
      const { kind, cells, lines, value } = clue;
      const pieces = board.kindOf(clue).glimpses?.(clue, isLit, board) ?? [];
      return {
        kind,
        cells: cells.filter(isLit),
        lines: lines?.map((line) => line.filter(isLit)),
        value: pieces.some(({ part }) => part.value !== undefined) ? value : undefined,
      };
    });
}
