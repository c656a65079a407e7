import { readFileSync } from 'node:fs';
import layla from '../examples/pentominoku-for-layla.json';
import { count } from '../src/lib/counting/count.ts';
import { finish } from '../src/lib/counting/steps.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';
import { readPuzzle } from '../src/lib/formats/read.ts';
import { findPath, type SolvingPath } from '../src/lib/path/path.ts';
import type { Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { isUnique } from '../src/lib/wording/verdict.ts';
import { printFigure, quantile } from './figures.ts';

function timePath(puzzle: Puzzle): { ms: number; path: SolvingPath } {
  const start = performance.now();
  const path = finish(findPath(new Board(puzzle), { timeoutMs: 60_000 }));
  return { ms: performance.now() - start, path };
}

/** The puzzles of a file with a JSON object to a line, which has a `puzzle` or a `link`. */
function puzzlesIn(file: string): Puzzle[] {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { puzzle?: unknown; link?: string });
  return rows.flatMap(({ puzzle, link }) => (puzzle ? parsePuzzle(puzzle) : link ? readPuzzle(link) : []));
}

/** Layla's path, and those of the unique puzzles in the file that OMINO_PUZZLES names. */
export function benchPath(): void {
  const runs = Array.from({ length: 5 }, () => timePath(parsePuzzle(layla)));
  printFigure("Layla's path, the first time", runs[0].ms, 'ms');
  printFigure(
    '  median of five',
    quantile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    'ms',
  );

  const file = process.env.OMINO_PUZZLES;
  if (!file) return console.log('Name a file of puzzles in OMINO_PUZZLES to time their paths too.');
  const results = puzzlesIn(file)
    .filter((puzzle) => isUnique(count(new Board(puzzle), { limit: 2 })))
    .map(timePath);
  const times = results.map(({ ms }) => ms);
  printFigure(`The paths of ${results.length} unique puzzles, median`, quantile(times, 0.5), 'ms');
  printFigure('  90th percentile', quantile(times, 0.9), 'ms');
  printFigure('  with no search step', results.filter(({ path }) => path.complete).length, 'puzzles');
}
