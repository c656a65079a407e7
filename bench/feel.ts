import type { Browser, Page } from '@playwright/test';
import kropkiomino from '../examples/kropkiomino-9x9.json';
import layla from '../examples/pentominoku-for-layla.json';
import { count } from '../src/lib/counting/count.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';
import type { Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { PRESETS } from '../src/lib/rules/presets.ts';
import { blankPuzzle } from '../src/lib/rules/stages.ts';
import { clickOn, takeTool } from '../tests/support/grid.ts';
import { onBuiltSite, type Open } from './built-site.ts';
import { type EditTimes, megabytesOf, timeEdit, type ViewTimes } from './feel-probe.ts';
import { printFigure, quantile } from './figures.ts';

/** A quick setter's pause between two edits, in which the count and the guidance run. */
const PAUSE_MS = 400;

type Edit = (act: () => Promise<unknown>) => Promise<void>;

const empty = (ruleset: string): Puzzle => blankPuzzle(ruleset, 9);

async function measureEdits(name: string, page: Page, script: (edit: Edit) => Promise<void>): Promise<void> {
  const times: Required<EditTimes>[] = [];
  await page.evaluate(() => window.probe.firstSolutionMs);
  await script(async (act) => {
    times.push(await timeEdit(page, act));
    await page.waitForTimeout(PAUSE_MS);
  });
  const answers = times.map(({ answeredMs }) => answeredMs);
  const drawings = times.map(({ drawnMs }) => drawnMs);
  const longTasks = await page.evaluate(() => window.probe.longTasks);
  console.log(`${name}: ${times.length} edits`);
  printFigure('  input to drawn, median', quantile(drawings, 0.5), 'ms');
  printFigure(
    '  edits that were not in the next frame',
    times.filter(({ framesMissed }) => framesMissed).length,
    '',
  );
  printFigure('  input to "none, unique or several", median', quantile(answers, 0.5), 'ms');
  printFigure('  the same, 95th percentile', quantile(answers, 0.95), 'ms');
  printFigure('  main-thread tasks over 50 ms', longTasks.length, '');
  if (longTasks.length) printFigure('  the longest', Math.max(...longTasks), 'ms');
  await page.context().close();
}

async function clickStars(open: Open): Promise<void> {
  const page = await open('Pentominoku');
  await takeTool(page, 'Star');
  await measureEdits("Layla's stars, clicked into an empty grid", page, async (edit) => {
    for (const { cells } of layla.clues) await edit(() => clickOn(page, cells[0]));
  });
}

/** The view is chosen, so that it stays when few solutions are left. */
async function solverView(open: Open): Promise<void> {
  const page = await open('Pentominoku');
  await page.getByRole('button', { name: 'What a solver knows' }).click();
  await takeTool(page, 'Star');
  const times: Required<ViewTimes>[] = [];
  for (const { cells } of layla.clues) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(() => window.probe.arm());
    await clickOn(page, cells[0]);
    await page.waitForFunction(() => window.probe.view.wholeMs !== undefined);
    times.push((await page.evaluate(() => window.probe.view)) as Required<ViewTimes>);
  }
  const [firsts, wholes] = [times.map(({ firstMs }) => firstMs), times.map(({ wholeMs }) => wholeMs)];
  console.log(`What a solver knows, while Layla's stars are clicked in: ${times.length} edits`);
  printFigure('  click to view, median', quantile(firsts, 0.5), 'ms');
  printFigure('  click to all that patterns reach, median', quantile(wholes, 0.5), 'ms');
  printFigure('  the same, 95th percentile', quantile(wholes, 0.95), 'ms');
  await page.context().close();
}

/** Types and deletes a right and a wrong given, and takes a dot away and puts it back, in several places. */
async function changeKropkiomino(open: Open): Promise<void> {
  const puzzle = parsePuzzle(kropkiomino);
  const board = new Board(puzzle);
  const digits = count(board).first?.digits ?? [];
  const dots = puzzle.clues.filter(({ cells }) => cells.length === 2);
  const page = await open(puzzle);
  await measureEdits('Givens and dots of a final 9×9 Kropkiomino', page, async (edit) => {
    for (const [round, cell] of [10, 25, 40, 56, 70].entries()) {
      await takeTool(page, 'Given digit');
      await clickOn(page, board.grid.nameOf(cell));
      for (const key of [`${digits[cell]}`, 'Delete', `${(digits[cell] % 9) + 1}`, 'Delete']) {
        await edit(() => page.keyboard.press(key));
      }
      const dot = dots[Math.floor((round * dots.length) / 5)];
      await takeTool(page, board.kindOf(dot).name);
      for (let click = 0; click < 2; click++) await edit(() => clickOn(page, dot.cells.join(' ')));
    }
  });
}

/** The library warms the workers up. A link gives them no time to, so it includes starting one with nothing compiled. */
async function firstCompletions(open: Open): Promise<void> {
  const medianFrom = async (what: Puzzle | string): Promise<number> => {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      const page = await open(what);
      times.push(await page.evaluate(() => window.probe.firstSolutionMs));
      await page.context().close();
    }
    return quantile(times, 0.5);
  };
  for (const name of ['Pentominoku', 'Kropkiomino']) {
    printFigure(`First completion of a new 9×9 ${name}, median`, await medianFrom(name), 'ms');
    printFigure('  opened by a link instead', await medianFrom(empty(name.toLowerCase())), 'ms');
  }
}

async function memory(open: Open, browser: Browser): Promise<void> {
  for (const { id } of PRESETS.filter(({ sizes }) => sizes.includes(9))) {
    const page = await open(empty(id));
    let most = 0;
    for (let look = 0; look < 5; look++) {
      await page.waitForTimeout(1000);
      most = Math.max(most, ...(await megabytesOf(browser, 'worker', false)));
    }
    printFigure(`Largest worker in 5 s on an empty 9×9 ${id}`, most, 'MB');
    await page.context().close();
  }

  const page = await open({ ...empty('pentominoku'), clues: layla.clues });
  await takeTool(page, 'Star');
  for (const [edits, label] of [
    [100, 'after 100 edits'],
    [1000, 'after 1,000 more'],
  ] as const) {
    for (let edit = 0; edit < edits; edit++) await timeEdit(page, () => clickOn(page, 'r9c1'));
    await page.locator('[data-working=false]').waitFor();
    printFigure(`Largest worker ${label}`, Math.max(...(await megabytesOf(browser, 'worker', true))), 'MB');
    printFigure(
      '  the page, with its undo history',
      Math.max(...(await megabytesOf(browser, 'page', true))),
      'MB',
    );
  }
}

/** What the setter feels, in Chromium on the built site. */
export const benchFeel = (): Promise<void> =>
  onBuiltSite(async (open, browser) => {
    for (const measure of [clickStars, solverView, changeKropkiomino, firstCompletions, memory])
      await measure(open, browser);
  });
