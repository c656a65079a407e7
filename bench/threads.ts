import { availableParallelism } from 'node:os';
import layla from '../examples/pentominoku-for-layla.json';
import { threadPool } from '../src/cli/threads.ts';
import { type Count, count } from '../src/lib/analysis/count.ts';
import { countInPool } from '../src/lib/analysis/shared-count.ts';
import { parsePuzzle } from '../src/lib/formats/omino.ts';
import { type Clue, FORMAT, type Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { printFigure } from './figures.ts';

const givens = (digits: Record<string, number>): Clue[] =>
  Object.entries(digits).map(([cell, value]) => ({ kind: 'given', cells: [cell], value }));

/** Counts that take seconds on one thread, and that run to their end. */
function longCounts(): Record<string, Puzzle> {
  const stars = parsePuzzle(layla);
  return {
    'A 6×6 sudoku with two givens': {
      format: FORMAT,
      size: 6,
      ruleset: 'classic',
      clues: givens({ r1c1: 1, r1c2: 2 }),
    },
    "Layla's first 7 stars": { ...stars, clues: stars.clues.slice(0, 7) },
    'A 4×4 Kropkiomino sketch': {
      format: FORMAT,
      size: 4,
      ruleset: 'kropkiomino',
      stage: 'sketch',
      clues: [],
    },
  };
}

const figuresOf = ({ solutions, digitGrids, tilings, exact }: Count): string =>
  JSON.stringify({ solutions, digitGrids, tilings, exact });

/** The speed-up of a count on every core, with the starting of the threads included. */
export async function benchThreads(threads = availableParallelism()): Promise<void> {
  for (const [name, puzzle] of Object.entries(longCounts())) {
    const board = new Board(puzzle);
    const alone = count(board, { limit: Infinity });
    const pool = threadPool(threads);
    const shared = await countInPool(pool, board, { limit: Infinity }).finally(() => pool.close());
    if (figuresOf(shared) !== figuresOf(alone)) {
      throw new Error(`${name}: ${figuresOf(alone)} on one thread, but ${figuresOf(shared)} on ${threads}.`);
    }
    printFigure(`${name}, ${alone.solutions.toLocaleString('en')} solutions, one thread`, alone.ms, 'ms');
    printFigure(`  speed-up on ${threads} threads`, alone.ms / shared.ms, '×');
  }
}
