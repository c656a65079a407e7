import { FORMAT } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';

/** An empty grid with the standard kinds, on which a reader can try clues. */
export function plainBoard(size: number): Board {
  return new Board({ format: FORMAT, size, ruleset: 'classic', clues: [] });
}

export function isValid(clue: PlacedClue, board: Board): boolean {
  return !clueFault(clue, board);
}
