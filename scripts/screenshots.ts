// Retakes the pictures of the README and the manual from the built site:
//   npm run build && npx tsx scripts/screenshots.ts
import { chromium, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { readPuzzleFile } from '../src/lib/formats/omino/file.ts';
import type { Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { clickOn, dragOver, gridOf, pressKeys, takeTool } from '../tests/support/grid.ts';
import { emptyPuzzle, openPuzzle } from '../tests/support/studio.ts';
import { findChromium } from './chromium.js';

const example = (name: string): Puzzle => readPuzzleFile(readFileSync(`examples/${name}.json`, 'utf8'));
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();
const counted = (page: Page): Promise<void> =>
  page.locator('[data-testid=verdict][data-state=finished]').waitFor();

/** The whole window, or a small picture of the grid. */
async function take(page: Page, name: string, part: 'window' | 'grid', pointed?: Locator): Promise<void> {
  await (pointed ? pointed.hover() : page.mouse.move(0, 0));
  await gridOf(page).blur();
  const path = `docs/images/${name}.png`;
  const box = await gridOf(page).boundingBox();
  if (part === 'window' || !box) await page.screenshot({ path });
  else
    await page.screenshot({
      path,
      scale: 'css',
      clip: { ...box, x: box.x + (box.width - box.height) / 2, width: box.height },
    });
  console.log(path);
}

async function pentominoku(page: Page): Promise<void> {
  const layla = example('pentominoku-for-layla');
  await openPuzzle(page, { ...layla, clues: layla.clues.slice(0, 11) });
  await takeTool(page, 'Star');
  await counted(page);
  await page.getByRole('list', { name: 'Suggestions' }).waitFor();
  await page.getByText('Still working').waitFor({ state: 'hidden' });
  await take(page, 'pentominoku-forced', 'grid');

  await press(page, 'Show solution');
  await take(page, 'studio', 'window');
  await clickOn(page, ...layla.clues.slice(11).map(({ cells }) => cells[0]));
  await counted(page);
  await take(page, 'pentominoku-solved', 'grid');
}

async function towardAPath(page: Page): Promise<void> {
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  for (const tool of ['Star', 'Lock']) {
    await takeTool(page, tool);
    await clickOn(page, 'r1c1', 'r1c2', 'r2c2');
  }
  await takeTool(page, 'Star');
  await page.getByRole('button', { name: /^\d more$/ }).waitFor();
  const rows = (name: string): Locator => page.getByRole('list', { name }).getByRole('listitem');
  await take(
    page,
    'toward-next-clue',
    'window',
    rows('Suggestions').filter({ hasText: 'tile' }).or(rows('Suggestions').nth(2)).first(),
  );

  await page.getByLabel('Grade to reach').selectOption('Grade 3');
  await press(page, 'Make it unique');
  await page.getByText('Choose a result.').waitFor({ timeout: 600_000 });
  await take(page, 'toward-results', 'window', rows('Results').first());
}

async function kropkiomino(page: Page): Promise<void> {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 6), stage: 'sketch' });
  await press(page, 'True candidates');
  await press(page, 'Candidates');
  await press(page, 'Borders');
  const strokes = [
    ['Piece', 'r2c1', 'r1c1', 'r1c3'],
    ['Circle', 'r1c2'],
    ['Square', 'r5c5'],
    ['White tile dot', 'r3c4 r3c5'],
    ['No dot', 'r5c2 r6c2'],
    ['Border', 'r3c1 r4c2', 'r3c3 r4c4'],
    ['Join', 'r5c5', 'r5c6', 'r6c6'],
  ];
  for (const [tool, ...places] of strokes) {
    await takeTool(page, tool);
    await dragOver(page, ...places);
  }
  await take(page, 'kropkiomino-sketch', 'grid');

  await press(page, 'Finish…');
  await press(page, 'Finish from this solution');
  await counted(page);
  await pressKeys(page, 'Escape');
  await take(page, 'kropkiomino-final', 'grid');
}

const server = createServer(sirv('dist/site'));
await new Promise<void>((resolve) =>
  server.listen(Number(process.env.OMINO_PORT ?? 0), '127.0.0.1', resolve),
);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic'],
});
try {
  for (const scene of [pentominoku, kropkiomino, towardAPath]) {
    const page = await browser.newPage({
      baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      viewport: { width: 1366, height: 768 },
      deviceScaleFactor: 1.5,
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    await scene(page);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
