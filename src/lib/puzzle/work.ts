import type { Design } from './design.ts';
import type { Clue, Puzzle } from './puzzle.ts';

/** What a setter is working on, and what an undo brings back. */
export interface Work {
  readonly puzzle: Puzzle;
  /** Painted pieces, borders and joins. They are written like clues, but are not the puzzle's and never leave. */
  readonly assumptions: readonly Clue[];
  readonly design?: Design;
}

/** The puzzle to count when the assumptions are included. */
export function withAssumptions({ puzzle, assumptions }: Work): Puzzle {
  return assumptions.length ? { ...puzzle, clues: [...puzzle.clues, ...assumptions] } : puzzle;
}
