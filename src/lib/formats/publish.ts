import type { Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';

/** The puzzle without what is the setter's alone: notes, the stored answer, muted clues and working marks. */
export function forPlayers(puzzle: Puzzle): Puzzle {
  const board = new Board(puzzle);
  const clues = puzzle.clues
    .filter((clue) => !clue.muted && !board.kindOf(clue).unpublished)
    .map((clue) => ({ ...clue, guessed: undefined }));
  return { ...puzzle, clues, notes: undefined, solution: undefined };
}
