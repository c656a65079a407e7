import layla from '../examples/pentominoku-for-layla.json';
import { SharedCount } from '../src/lib/threads/shared-count.ts';
import { JobGroup } from '../src/lib/threads/job-group.ts';
import { Pool } from '../src/lib/threads/pool.ts';
import { settleAll } from '../src/lib/threads/questions.ts';
import { connectHere } from '../src/lib/threads/thread.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';
import { Board } from '../src/lib/rules/board.ts';
import { printFigure, quantile } from './figures.ts';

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

/** How long the guidance takes on one thread. */
export async function benchGuidance(): Promise<void> {
  for (const listing of [true, false]) {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) times.push(await timeForced(10, listing));
    const how = listing ? 'from the list' : 'by search alone';
    printFigure(`What is forced by Layla's first 10 stars, ${how}`, quantile(times, 0.5), 'ms');
  }
}
