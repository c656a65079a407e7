import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { expect, test as base, untilSaved } from '../support/studio.ts';

const PATH = '/some/folder';

/** The built site on a plain static host, under a sub-path. */
const test = base.extend<{ host: { address: string; close(): void; release(): void } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const files = sirv('dist/site', { dev: true });
    let serviceWorker = readFileSync('dist/site/service-worker.js', 'utf8');
    const server = createServer((request, response) => {
      if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
      request.url = request.url.slice(PATH.length);
      if (request.url !== '/service-worker.js') return files(request, response);
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(serviceWorker);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { version } = JSON.parse(readFileSync('dist/site/_app/version.json', 'utf8'));
    const close = () => server.close().closeAllConnections();
    await use({
      address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}/`,
      close,
      release: () => (serviceWorker = serviceWorker.replace(version, `${version}9`)),
    });
    close();
  },
});

test.use({ serviceWorkers: 'allow' });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const untilCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

test('after one visit under a sub-path it solves with no network, having asked no other host', async ({
  page,
  context,
  host,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(`${host.address}index.html`);
  await untilCached(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await devtools.send('Network.clearBrowserCache');
  host.close();

  await page.goto(host.address);
  await page.getByRole('button', { name: 'Pentominoku for Layla' }).click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('button', { name: /^Start.*unique · solvable by logic/ })).toBeVisible();
  for (const name of ['Ruleset', 'Export']) {
    await button(page, name).click();
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Close' }).click();
  }
  await button(page, 'Play-test').click();
  await expect(button(page, 'Check')).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(host.address))).toEqual([]);
  await expect(page.locator('meta[http-equiv="content-security-policy"]')).toHaveAttribute(
    'content',
    /default-src 'self'/,
  );
});

test('an update waits until it is asked for, and keeps the open draft', async ({ page, host }) => {
  await page.goto(host.address);
  await untilCached(page);
  const [old] = await cacheNames(page);
  await page.getByRole('button', { name: 'New Pentominoku' }).click();

  host.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const update = page.getByRole('button', { name: 'Update' });
  await update.waitFor();
  expect(await cacheNames(page)).toEqual([old, `${old}9`]);
  await page.getByRole('banner').getByLabel('Title').fill('Still here');
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expect(page.getByRole('banner').getByLabel('Title')).toHaveValue('Still here');
  await expect.poll(() => cacheNames(page)).toEqual([`${old}9`]);
});

test.describe('with nothing cached', () => {
  test.use({ serviceWorkers: 'block' });

  test('a part that cannot be fetched says so, and a reload brings it and the draft', async ({
    page,
    host,
  }) => {
    await page.goto(host.address);
    await button(page, 'Pentominoku for Layla').click();
    await untilSaved(page);
    await expect(page.getByTestId('verdict')).toContainText('unique');
    await page.route('**/immutable/chunks/*', (route) => route.abort());

    await button(page, 'Ruleset').click();
    await expect(page.getByText(/The ruleset editor could not be loaded.*work is untouched/)).toBeVisible();
    await button(page, 'Export').click();
    await expect(page.getByText('Export could not be loaded')).toBeVisible();
    await button(page, 'Play-test').click();
    await expect(page.getByRole('heading', { name: 'Play-test could not be loaded' })).toBeVisible();
    await expect(button(page, 'Download the puzzle')).toBeVisible();

    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(button(page, 'Check')).toBeVisible();
    await expect(page).toHaveTitle(/Layla/);
  });
});
