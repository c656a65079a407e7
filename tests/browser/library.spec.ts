import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seriousViolations } from '../support/axe.ts';
import { downloadOf, emptyPuzzle, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const drafts = (page: Page) => page.getByRole('region', { name: 'Your drafts' }).getByRole('link');

async function act(page: Page, title: string, action: string) {
  await button(page, `Actions for ${title}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function makeDraft(page: Page, title: string) {
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), title });
  await button(page, 'Library').click();
}

test('a first visit offers rulesets and examples, and a Kropkiomino starts as a sketch', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('by ibn Muhyiddin')).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByLabel('Size of a new Kropkiomino').selectOption('5×5');
  await button(page, 'New Kropkiomino').click();
  await untilSaved(page);
  await page.goBack();
  await expect(page.getByText('Kropkiomino · 5×5 · sketch')).toBeVisible();

  await button(page, 'A small Kropkiomino').click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(button(page, /^Start.*unique$/)).toBeVisible();
  await button(page, 'Library').click();
  await expect(drafts(page)).toHaveText(['A small Kropkiomino', 'Untitled']);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await seriousViolations(page)).toEqual([]);
});

test('a draft is renamed, duplicated, downloaded, deleted and brought back', async ({ page }) => {
  await makeDraft(page, 'Old');
  await act(page, 'Old', 'Rename');
  await page.getByLabel('Title').fill('<b>New</b>');
  await page.keyboard.press('Enter');
  await act(page, '<b>New</b>', 'Duplicate');
  await expect(drafts(page)).toHaveText(['<b>New</b> (copy)', '<b>New</b>']);
  const file = await downloadOf(page, () => act(page, '<b>New</b>', 'Download'));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    ...emptyPuzzle('classic', 4),
    title: '<b>New</b>',
  });

  await act(page, '<b>New</b> (copy)', 'Delete');
  await expect(drafts(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(drafts(page)).toHaveCount(2);

  await act(page, '<b>New</b>', 'Delete');
  await button(page, 'Bin (1)').click();
  await button(page, 'Empty the bin').click();
  await button(page, 'Delete for good').click();
  await expect(button(page, 'Bin (1)')).toBeHidden();
  await expect(drafts(page)).toHaveText(['<b>New</b> (copy)']);
});

test('a backup carries drafts to another browser', async ({ page, browser }) => {
  await makeDraft(page, 'Travelling');
  const backup = await downloadOf(page, () => button(page, 'Back up all').click());

  const other = await browser.newPage();
  await other.goto('./');
  const [chooser] = await Promise.all([
    other.waitForEvent('filechooser'),
    button(other, 'Restore a backup').click(),
  ]);
  await chooser.setFiles(backup);
  await expect(other.getByText('Backup restored: 1 draft added.')).toBeVisible();
  await expect(drafts(other)).toHaveText(['Travelling']);
  await other.close();
});

test('a record from a newer version is named, and hides no other', async ({ page }) => {
  await makeDraft(page, 'Readable');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('omino-studio').onsuccess = ({ target }) => {
          const store = (target as IDBOpenDBRequest).result
            .transaction('records', 'readwrite')
            .objectStore('records');
          store.put({ version: 99 }, ['draft', 'future']);
          store.transaction.oncomplete = () => resolve(true);
        };
      }),
  );
  await page.reload();
  await expect(page.getByText('saved by a newer version')).toBeVisible();
  await expect(drafts(page)).toHaveText(['Readable']);
  const record = await downloadOf(page, () => button(page, 'Download its record').click());
  expect(JSON.parse(readFileSync(record, 'utf8')).drafts[0].head).toEqual({ version: 99 });
});

test('an address that leads nowhere says why, and shows the library', async ({ page }) => {
  await page.goto('./#puzzle=AAAA');
  await expect(page.getByRole('alert')).toContainText('studio link');
  await page.goto('./#draft=elsewhere');
  await expect(page.getByText('not in this browser')).toBeVisible();
  await expect(button(page, 'New Pentominoku')).toBeVisible();
});
