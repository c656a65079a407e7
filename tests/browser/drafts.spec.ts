import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seriousViolations } from '../support/axe.ts';
import { clickOn } from '../support/grid.ts';
import { downloadOf, emptyPuzzle, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

const PUZZLE = emptyPuzzle('classic', 4);
const title = (page: Page) => page.getByRole('banner').getByLabel('Title');
const saveState = (page: Page) => page.locator('[data-save-state]');

/** Keeps IndexedDB busy until the page closes, so that no write behind it can finish. */
const stallDatabase = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('omino-studio').onsuccess = ({ target }) => {
          const store = (target as IDBOpenDBRequest).result
            .transaction('records', 'readwrite')
            .objectStore('records');
          const spin = () => {
            store.get(0).onsuccess = spin;
            resolve(true);
          };
          spin();
        };
      }),
  );

async function type(page: Page, cell: string, digit: string) {
  await clickOn(page, cell);
  await page.keyboard.press(digit);
}

test('a reload before the write has finished loses neither the edit nor its undo', async ({ page }) => {
  await openPuzzle(page, { ...PUZZLE, title: 'Before' });
  await stallDatabase(page);
  await title(page).fill('After');
  await expect(saveState(page)).toHaveAttribute('data-save-state', 'saving');
  await page.reload();
  await expect(title(page)).toHaveValue('After');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(title(page)).toHaveValue('Before');
});

test('the timeline shows the count after each edit, and a snapshot brings an idea back', async ({ page }) => {
  await openPuzzle(page, PUZZLE);
  await page.getByRole('tab', { name: 'History' }).click();
  const step = (count: number) =>
    page.getByRole('region', { name: 'Timeline' }).getByRole('button', { name: `exactly ${count} ` });
  await expect(step(288)).toBeVisible();
  await type(page, 'r1c1', '1');
  await expect(step(72)).toBeVisible();
  await page.getByLabel('Snapshot name').fill('One given');
  await page.keyboard.press('Enter');
  await type(page, 'r1c2', '2');
  await expect(step(24)).toBeVisible();

  await page.reload();
  await page.getByRole('tab', { name: 'History' }).click();
  await step(288).click();
  await expect(step(288)).toHaveAttribute('aria-current', 'step');
  await expect(step(24)).toContainText('(undone)');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Return to One given' }).click();
  await expect(step(72)).toContainText('Return to “One given”');
});

test('two tabs follow each other, and keep both versions of a clash', async ({ page, context }) => {
  await openPuzzle(page, PUZZLE);
  const other = await context.newPage();
  await other.goto(page.url());
  await title(other).fill('From the second');
  await expect(title(page)).toHaveValue('From the second');

  const staller = await context.newPage();
  await staller.goto('./icon.svg');
  await stallDatabase(staller);
  await title(page).fill('Mine');
  await title(other).fill('Theirs');
  await staller.close();
  await Promise.all([untilSaved(page), untilSaved(other)]);
  await expect(other.getByText('Both versions are kept')).toBeVisible();
  await other.reload();
  await expect(title(other)).toHaveValue('Theirs');
  await page.getByRole('button', { name: 'Library' }).click();
  await expect(page.getByRole('link', { name: /^(Mine|Theirs)$/ })).toHaveCount(2);
  await expect(page.getByText('Conflict copy')).toHaveCount(1);
});

test('a refused write is shown at once, with a download', async ({ page }) => {
  await openPuzzle(page, PUZZLE);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await title(page).fill('Too much');
  const alert = page.getByRole('alert').filter({ hasText: 'no room' });
  const file = await downloadOf(page, () => alert.getByRole('button', { name: 'Download' }).click());
  expect(JSON.parse(readFileSync(file, 'utf8')).title).toBe('Too much');
  await expect(saveState(page)).toContainText('Not saved');
  await page.reload();
  await expect(title(page)).toHaveValue('Too much');
  await untilSaved(page);
});

test('with all storage barred the studio still works, and warns before a draft is lost', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Drafts cannot be saved');
  await page.getByRole('button', { name: 'New Classic sudoku' }).click();
  await title(page).fill('Fleeting');
  await expect(saveState(page)).toContainText('Not saved');
  await page.getByRole('button', { name: 'Library' }).click();
  await expect(page.getByText('“Fleeting” is not saved')).toBeVisible();
});
