import type { Steps } from '../counting/steps.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { gradeWithin, type Reasoning, THOROUGH } from './reasoning.ts';

const BRISK: Reasoning = { hardest: 'what-if', budget: 3000 };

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
  const grade = (yield* gradeWithin(board, THOROUGH))?.grade ?? null;
  // Fewer clues give no path where all of them give none.
  if (grade === null) return { grade, spares: clues.map((clue) => ({ clue, needed: false, grade })) };

  const tested = new Map<Clue, PathSpare>();
  const state = (): PathSpares => ({ grade, spares: clues.flatMap((clue) => tested.get(clue) ?? []) });
  // The few clues that take long to test hold up none of the others.
  for (const reasoning of [BRISK, THOROUGH]) {
    for (const clue of clues.filter((each) => !tested.has(each))) {
      yield state();
      const without = yield* gradeWithin(new Board(removeClues(board.puzzle, [clue])), reasoning);
      if (without) tested.set(clue, { clue, needed: without.grade > grade, grade: without.grade });
      else if (reasoning === THOROUGH) tested.set(clue, { clue, needed: true, grade: null });
    }
  }
  return state();
}
