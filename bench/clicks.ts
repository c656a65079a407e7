import type { Browser } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { onBuiltSite, type Open } from './built-site.ts';
import { inputsFor } from './enter-clue.ts';
import { megabytesOf } from './feel-probe.ts';
import { printFigure, quantile } from './figures.ts';
import { halfSet, wildPuzzles } from './wild.ts';

/** The longest wait for one verdict. A later one counts as this. */
const CAP_MS = Number(process.env.CAP_MS ?? 1200);
/** After each verdict, in which the path and the guide go on. Taking the next tool adds to it. */
const PAUSE_MS = 100;
/** The setter looks at the empty grid for this long. */
const LOOKING_MS = 1000;

interface Measured {
  readonly times: number[];
  readonly longTasks: number[];
  /** For each worker, the most that it was seen to hold. */
  readonly megabytes: number[];
}

/** A worker that is replaced while it is asked never answers. */
const workerSizes = (browser: Browser): Promise<number[]> =>
  Promise.race([megabytesOf(browser, 'worker', false).catch(() => []), sleep(CAP_MS, [])]);

async function clickIn(puzzle: Puzzle, open: Open, browser: Browser): Promise<Measured> {
  const board = new Board(puzzle);
  const page = await open(halfSet(puzzle, []));
  await page.getByRole('button', { name: 'What a solver knows' }).click();
  await sleep(LOOKING_MS);
  const [times, megabytes]: number[][] = [[], []];
  for (const clue of puzzle.clues) {
    const inputs = inputsFor(page, clue, board);
    for (const input of inputs) {
      if (input === inputs.at(-1)) await page.evaluate(() => window.probe.arm());
      await input();
    }
    const { drawnMs, answeredMs = CAP_MS } = await page.evaluate((ms) => window.probe.answered(ms), CAP_MS);
    const verdict = await page.getByTestId('verdict').textContent();
    if (drawnMs === undefined || verdict?.startsWith('no solution'))
      throw new Error(`${JSON.stringify(clue)} of ${puzzle.title} was not entered as it is published.`);
    times.push(Math.min(answeredMs, CAP_MS));
    const [sizes] = await Promise.all([workerSizes(browser), sleep(PAUSE_MS)]);
    sizes.forEach((size, worker) => (megabytes[worker] = Math.max(size, megabytes[worker] ?? 0)));
  }
  const longTasks = await page.evaluate(() => window.probe.longTasks);
  await page.context().close();
  return { times, longTasks, megabytes };
}

function printRow(title: string, ...columns: (number | string)[]): void {
  const texts = columns.map((column) => (typeof column === 'number' ? column.toFixed(0) : column));
  console.log(title.padEnd(34) + texts.map((text) => text.padStart(13)).join(''));
}

/** Enters the clues of each published tiling into an empty grid on the built site, and times each verdict. */
export const benchClicks = (): Promise<void> =>
  onBuiltSite(async (open, browser) => {
    const all: Measured[] = [];
    const lateOf = (times: readonly number[]): number => times.filter((ms) => ms === CAP_MS).length;
    printRow('', 'clues', 'median ms', '95th ms', 'late', 'long tasks', 'workers MB');
    for (const puzzle of wildPuzzles()) {
      const measured = await clickIn(puzzle, open, browser);
      const { times, longTasks, megabytes } = measured;
      const [median, high] = [0.5, 0.95].map((share) => quantile(times, share));
      const sizes = megabytes.map((size) => size.toFixed(0)).join(' ');
      printRow(`${puzzle.title}`, times.length, median, high, lateOf(times), longTasks.length, sizes);
      all.push(measured);
    }
    const every = (field: keyof Measured): number[] => all.flatMap((measured) => measured[field]);
    const [times, longTasks] = [every('times'), every('longTasks')];
    printFigure(
      `${times.length} clues: input to "none, unique or several", median`,
      quantile(times, 0.5),
      'ms',
    );
    printFigure('  95th percentile', quantile(times, 0.95), 'ms');
    printFigure(`  with no verdict in ${CAP_MS / 1000} s`, lateOf(times), '');
    printFigure('Main-thread tasks over 50 ms', longTasks.length, '');
    if (longTasks.length) printFigure('  the longest', Math.max(...longTasks), 'ms');
    printFigure('The largest worker', Math.max(...every('megabytes')), 'MB');
  });
