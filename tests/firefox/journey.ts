// The core journey in a stock Firefox, against the built site. Playwright needs a Firefox of its own making, or
// WebDriver BiDi commands that the ESR lacks, so this one test uses Puppeteer.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, type Page } from 'puppeteer-core';
import sirv from 'sirv';
import { findFirefox } from '../../scripts/firefox.js';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import { pointAt } from '../support/places.ts';

// Only guards against hangs: how fast things run is the benchmark's business.
const STEP_MS = 60_000;
const JOURNEY_MS = 300_000;

const GRID = '[role=application] > svg';

const press = (page: Page, name: string) =>
  page.locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`).click();

const untilText = (page: Page, selector: string, pattern: RegExp) =>
  page.waitForFunction(
    (selector, source) => new RegExp(source, 'i').test(document.querySelector(selector)?.textContent ?? ''),
    {},
    selector,
    pattern.source,
  );

const untilCounted = (page: Page, pattern: RegExp) =>
  untilText(page, '[data-testid=verdict][data-state=finished]', pattern);

/** A click on one place, or a drag through several. */
async function dragOver(page: Page, ...places: string[]) {
  await page.waitForSelector(GRID);
  for (const [index, place] of places.entries()) {
    const [x, y] = await page.$eval(
      GRID,
      (svg: SVGSVGElement, { x, y }) => {
        const onScreen = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return [onScreen.x, onScreen.y];
      },
      pointAt(place),
    );
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function downloaded(path: string): Promise<Buffer> {
  for (let waited = 0; waited < STEP_MS && !statSync(path, { throwIfNoEntry: false })?.size; waited += 100)
    await sleep(100);
  return readFileSync(path);
}

test('a setter sets, counts, reloads, exports and works offline', { timeout: JOURNEY_MS }, async (t) => {
  const server = createServer(sirv('dist/site', { dev: true }));
  const stopServing = () => server.close().closeAllConnections();
  t.after(stopServing);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const downloads = mkdtempSync(join(tmpdir(), 'omino-firefox-'));
  t.after(() => rmSync(downloads, { recursive: true }));
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: STEP_MS,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      // So that only the service worker can answer once the server has gone.
      'browser.cache.disk.enable': false,
      'browser.cache.memory.enable': false,
    },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(STEP_MS);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await t.test('set and count', async () => {
    await page.goto(writeStudioLink(address, { format: 'omino/1', size: 4, ruleset: 'classic', clues: [] }));
    await untilCounted(page, /\b288 solutions/);
    await dragOver(page, 'r1c1');
    await page.keyboard.press('1');
    await untilCounted(page, /\b72 solutions/);
    await press(page, 'Thermometer');
    await dragOver(page, 'r1c2', 'r1c3', 'r1c4');
    await untilCounted(page, /\b12 solutions/);
    await page.type('header [aria-label=Title]', 'Fox');
  });

  await t.test('reload, with the history', async () => {
    await page.reload();
    await untilCounted(page, /\b12 solutions/);
    await page.waitForSelector('[data-save-state=saved]');
    await press(page, 'Undo');
    await press(page, 'Undo');
    await untilCounted(page, /\b72 solutions/);
    await press(page, 'Redo');
    await press(page, 'Redo');
    await untilCounted(page, /\b12 solutions/);
  });

  await t.test('export a link and a picture', async () => {
    await press(page, 'Export');
    const field = await page.waitForSelector('[role=dialog] input[readonly]');
    const { title, clues } = readPuzzle(await field.evaluate((input) => input.value));
    assert.equal(title, 'Fox');
    assert.deepEqual(clues.map(({ kind, cells }) => `${kind} ${cells}`).sort(), [
      'given r1c1',
      'thermometer r1c2,r1c3,r1c4',
    ]);
    await press(page, 'Pictures');
    await press(page, 'Puzzle as PNG');
    assert.equal((await downloaded(join(downloads, 'Fox (puzzle).png'))).toString('latin1', 1, 4), 'PNG');
  });

  await t.test('open the draft and prove a tiling unique with no network', async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    stopServing();
    await page.goto(address);
    await page.locator('a[title=Fox]').click();
    await untilCounted(page, /\b12 solutions/);
    await press(page, 'Library');
    await press(page, 'Pentominoku for Layla');
    await untilCounted(page, /unique/);
  });

  assert.deepEqual(errors, []);
});
