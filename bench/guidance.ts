import layla from '../examples/pentominoku-for-layla.json';
import { count } from '../src/lib/counting/count.ts';
import { generate } from '../src/lib/guidance/generate.ts';
import { SharedCount } from '../src/lib/threads/shared-count.ts';
import { finish } from '../src/lib/counting/steps.ts';
import { JobGroup } from '../src/lib/threads/job-group.ts';
import { Pool } from '../src/lib/threads/pool.ts';
import { settleAll } from '../src/lib/threads/questions.ts';
import { connectHere } from '../src/lib/threads/thread.ts';
import { isUnique } from '../src/lib/wording/verdict.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';
import { FORMAT } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { printFigure, quantile } from './figures.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** From the puzzle to every candidate, join and border, the count included. */
async function timeForced(stars: number, listing: boolean): Promise<number> {
  const puzzle = parsePuzzle(layla);
  const board = new Board({ ...puzzle, clues: puzzle.clues.slice(0, stars) });
  const pool = new Pool(1, connectHere);
  const start = performance.now();
  const shared = new SharedCount(pool, board, { keep: Infinity });
  const { exact } = await shared.run(listing ? {} : { limit: 1 });
  shared.close();
  await settleAll(new JobGroup(pool), board, { solutions: shared.tally.kept, complete: exact });
  return performance.now() - start;
}

function timeGenerating(ruleset: string, size: number, seed: number): number {
  const start = performance.now();
  const puzzle = finish(generate({ format: FORMAT, size, ruleset, clues: [] }, seed));
  const ms = performance.now() - start;
  if (!isUnique(count(new Board(puzzle), { limit: 2 })))
    throw new Error(`Seed ${seed} gave no unique ${ruleset}.`);
  return ms;
}

/** How long the guidance takes on one thread. */
export async function benchGuidance(): Promise<void> {
  for (const listing of [true, false]) {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) times.push(await timeForced(10, listing));
    const how = listing ? 'from the list' : 'by search alone';
    printFigure(`What is forced by Layla's first 10 stars, ${how}`, quantile(times, 0.5), 'ms');
  }
  for (const [ruleset, size] of [
    ['kropkiomino', 6],
    ['kropkiomino', 9],
    ['pentominoku', 9],
  ] as const) {
    const times = SEEDS.map((seed) => timeGenerating(ruleset, size, seed));
    printFigure(`Generate a ${size}×${size} ${ruleset}, median of seeds 1 to 10`, quantile(times, 0.5), 'ms');
    printFigure('  the slowest', Math.max(...times), 'ms');
  }
}
