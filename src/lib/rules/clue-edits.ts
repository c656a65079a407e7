import { withField } from '../puzzle/edits.ts';
import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import { Board } from './board.ts';
import { isAmong, placeKey } from './identity.ts';

/** Each new clue takes the place of any of its kind that stands where it does. */
export function addClues(puzzle: Puzzle, clues: readonly Clue[]): Puzzle {
  const board = bareBoard(puzzle);
  const places = new Set(clues.map((clue) => placeKey(clue, board)));
  const kept = puzzle.clues.filter((clue) => !places.has(placeKey(clue, board)));
  return { ...puzzle, clues: [...kept, ...clues] };
}

export function removeClues(puzzle: Puzzle, clues: readonly Clue[]): Puzzle {
  const isRemoved = isAmong(clues, bareBoard(puzzle));
  return { ...puzzle, clues: puzzle.clues.filter((clue) => !isRemoved(clue)) };
}

/** Muting a clue that is only implied, such as a blank edge's "no dot", writes it down. */
export function setMuted(puzzle: Puzzle, clues: readonly Clue[], muted: boolean): Puzzle {
  const board = bareBoard(puzzle);
  const [isNamed, isWritten] = [isAmong(clues, board), isAmong(puzzle.clues, board)];
  const implied = muted ? clues.filter((clue) => !isWritten(clue)) : [];
  const change = (clue: Clue): Clue => (isNamed(clue) ? withField(clue, 'muted', muted || undefined) : clue);
  return { ...puzzle, clues: [...puzzle.clues, ...implied].map(change) };
}

/** Comparing clues takes only the puzzle's grid and kinds. */
const bareBoard = (puzzle: Puzzle): Board => new Board({ ...puzzle, clues: [] });
