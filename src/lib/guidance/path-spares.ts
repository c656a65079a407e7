import type { Steps } from '../counting/steps.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { gradeWithin, PATH_BUDGET } from './reasoning.ts';

export interface PathSpare {
  readonly clue: Clue;
  /** Without it the path is lost, or is of a higher grade. Never true where the puzzle has no path to lose. */
  readonly needed: boolean;
  /** The grade without it. Null if no path without a search was found. */
  readonly grade: number | null;
}

export interface PathSpares {
  /** With every clue. Null if no path without a search was found. */
  readonly grade: number | null;
  /** Those tested so far, in the order given. */
  readonly spares: readonly PathSpare[];
}

/** What deleting each of a unique puzzle's spare clues, alone, would do to its path. */
export function* spareForPath(
  board: Board,
  { clues }: { clues: readonly Clue[] },
): Steps<PathSpares, PathSpares> {
  const grade = (yield* gradeWithin(board, PATH_BUDGET))?.grade ?? null;
  const spares: PathSpare[] = [];
  for (const clue of clues) {
    yield { grade, spares: [...spares] };
    const without = new Board(removeClues(board.puzzle, [clue]));
    // Fewer clues give no path where all of them give none.
    const left = grade === null ? null : ((yield* gradeWithin(without, PATH_BUDGET))?.grade ?? null);
    spares.push({ clue, needed: grade !== null && (left === null || left > grade), grade: left });
  }
  return { grade, spares };
}
