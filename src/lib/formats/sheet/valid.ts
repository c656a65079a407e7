import { FORMAT } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { drawing } from '../../rules/clues/decoration.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';

/** An empty grid with the standard kinds, on which a reader can try clues. */
export function plainBoard(size: number): Board {
  return new Board({ format: FORMAT, size, ruleset: 'classic', clues: [] });
}

/** The clues for a walk over several strokes. Where a kind cannot bear a fork, unseen pieces stand behind a picture. */
export function forkedLine(clue: PlacedClue, board: Board): PlacedClue[] {
  const { cells } = clue;
  const kind = board.kindOf(clue);
  const forks = new Set(cells).size < cells.length - Number(cells[0] === cells.at(-1));
  if (!forks || !kind.unfork) return [clue];
  return [
    { kind: drawing.id, cells: [...new Set(cells)], drawing: kind.draw(clue, board) },
    ...kind.unfork(cells, board).map((piece) => ({ ...clue, cells: piece, invisible: true })),
  ];
}

export function isValid(clue: PlacedClue, board: Board): boolean {
  return !clueFault(clue, board);
}
