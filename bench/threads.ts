import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import layla from '../examples/pentominoku-for-layla.json';
import { threadPool } from '../src/cli/threads.ts';
import { type Count, count } from '../src/lib/counting/count.ts';
import { countInPool } from '../src/lib/threads/shared-count.ts';
import { parsePuzzle, readPuzzleFile } from '../src/lib/formats/omino/file.ts';
import { type Clue, FORMAT, type Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { blankPuzzle } from '../src/lib/rules/stages.ts';
import { printFigure, quantile } from './figures.ts';

const WARM_UP_MS = 2000;
const RUNS = 7;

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
    "Layla's first 6 stars": { ...stars, clues: stars.clues.slice(0, 6) },
    'A 4×4 Kropkiomino sketch': blankPuzzle('kropkiomino', 4),
    'Forcing, proved unique': readPuzzleFile(readFileSync('tests/fixtures/hidden/forcing.json', 'utf8')),
  };
}

const figuresOf = ({ solutions, digitGrids, tilings, exact }: Count): string =>
  JSON.stringify({ solutions, digitGrids, tilings, exact });

const medianMs = (counts: readonly Count[]): number =>
  quantile(
    counts.map(({ ms }) => ms),
    0.5,
  );

/** The speed-up of a count on every core, once the threads have compiled their code, as the studio's have. */
export async function benchThreads(threads = availableParallelism()): Promise<void> {
  for (const [name, puzzle] of Object.entries(longCounts())) {
    const board = new Board(puzzle);
    const pool = threadPool(threads);
    const alone: Count[] = [];
    const shared: Count[] = [];
    try {
      count(board, { limit: Infinity, timeoutMs: WARM_UP_MS });
      await countInPool(pool, board, { limit: Infinity, timeoutMs: WARM_UP_MS });
      for (let run = 0; run < RUNS; run++) {
        alone.push(count(board, { limit: Infinity }));
        shared.push(await countInPool(pool, board, { limit: Infinity }));
      }
    } finally {
      pool.close();
    }
    const figures = new Set([...alone, ...shared].map(figuresOf));
    if (figures.size > 1) throw new Error(`${name} was counted differently: ${[...figures].join(' and ')}.`);
    printFigure(`${name}, one thread`, medianMs(alone), 'ms');
    printFigure(`  speed-up on ${threads} threads`, medianMs(alone) / medianMs(shared), '×');
  }
}
