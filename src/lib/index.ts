// The package's public surface: read a puzzle, count its solutions, find its solving path, write it out.
import { type Count, count, type CountOptions } from './counting/count.ts';
import { parsePuzzle } from './formats/omino/file.ts';
import { uncountedNotes } from './formats/recognise/uncounted.ts';
import { type PuzzlePath, reportPath } from './path-report.ts';
import type { Puzzle } from './puzzle/puzzle.ts';
import { Board } from './rules/board.ts';
// These two complete the type `Ruleset`, so the published declarations must load them.
import './rules/tiling/meanings/index.ts';
import './rules/tiling/tile-rules/index.ts';

export type { Count, CountOptions } from './counting/count.ts';
export { describeCount, isUnique } from './wording/verdict.ts';
export { type ReadOptions, readPuzzle } from './formats/read.ts';
export { type Format, FORMATS, type WriteOptions, writePuzzle } from './formats/write.ts';
export type { PuzzlePath, PuzzleStep } from './path-report.ts';
export { InputError } from './puzzle/input-error.ts';
export type { Clue, Puzzle, Solution } from './puzzle/puzzle.ts';
export type { Ruleset } from './puzzle/ruleset.ts';

export interface PuzzleCount extends Count {
  /** What the count leaves out, or takes on trust from an imported drawing. */
  readonly notes: readonly string[];
}

/** Counts on the calling thread. The puzzle is checked first, so one that is built by hand is safe to pass. */
export function countSolutions(puzzle: Puzzle, options?: CountOptions): PuzzleCount {
  const board = new Board(parsePuzzle(puzzle));
  const result = count(board, options);
  return { ...result, notes: uncountedNotes(board, result) };
}

/** Finds on the calling thread how a person solves a puzzle. After `timeoutMs`, or a minute, it looks for no more what-ifs. */
export function solvingPath(puzzle: Puzzle, { timeoutMs }: { readonly timeoutMs?: number } = {}): PuzzlePath {
  return reportPath(new Board(parsePuzzle(puzzle)), timeoutMs).report;
}
