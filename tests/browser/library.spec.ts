import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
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
  await expect(button(page, /^Start.*unique · solvable by logic · \d of 5$/)).toBeVisible();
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

test('a dropped backup brings drafts and rulesets at once, and changing one keeps the unfinished', async ({
  page,
  browser,
}) => {
  await makeDraft(page, 'Travelling');
  await button(page, 'Invent a ruleset').click();
  await page.getByLabel('Name of the ruleset').fill('Mine');
  await button(page, 'Keep').click();
  await expect(button(page, 'Kept')).toBeVisible();
  await page.getByLabel('Name of the ruleset').fill('Half done');
  await page.keyboard.press('Escape');
  const backup = await downloadOf(page, () => button(page, 'Back up all').click());

  const other = await browser.newPage();
  await other.goto('./');
  await button(other, 'Invent a ruleset').waitFor();
  await other.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'backup.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync(backup, 'utf8'),
  );
  await expect(other.getByText('Backup restored: 1 draft added, 1 ruleset brought back.')).toBeVisible();
  await expect(drafts(other)).toHaveText(['Travelling']);
  await expect(button(other, 'New Mine')).toBeVisible();
  await other.close();

  await button(page, 'Change Mine').click();
  await page.getByLabel('Name of the ruleset').fill('Mine, changed');
  await page.reload();
  await expect(page.getByText('Go on with “Mine, changed”')).toBeVisible();
  await button(page, 'Go on with Half done').click();
  await expect(page.getByLabel('Name of the ruleset')).toHaveValue('Half done');
});

test("the Open dialog forgets what was cancelled, and sends a tester's link to play-test, which prints the puzzle", async ({
  page,
}) => {
  await page.goto('./');
  const dialog = page.getByRole('dialog');
  await button(page, 'Open…').click();
  await dialog.getByRole('textbox').fill('1... ..2. .3.. ...4');
  await dialog.getByLabel('Read as').selectOption('kropkiomino');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await button(page, 'Open…').click();
  await expect(dialog.getByRole('textbox')).toHaveValue('');
  await expect(dialog.getByLabel('Read as')).toHaveValue('');

  await dialog
    .getByRole('textbox')
    .fill(writeStudioLink(page.url(), emptyPuzzle('classic', 4), { play: true }));
  await button(page, 'Open in play-test').click();
  await expect(button(page, 'Restart')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.getByRole('img', { name: 'The puzzle' })).toBeVisible();
  await expect(button(page, 'Restart')).toBeHidden();
});

test('a draft that another tab deletes says so, and can be put back', async ({ page, context }) => {
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), title: 'Doomed' });
  const other = await context.newPage();
  await other.goto('./');
  await act(other, 'Doomed', 'Delete');
  await expect(page.locator('[data-save-state]')).toHaveText('In the bin');
  for (const name of ['Bin (1)', 'Empty the bin', 'Delete for good']) await button(other, name).click();
  await expect(page.locator('[data-save-state]')).toHaveText('Deleted');
  await button(page, 'Put back').click();
  await untilSaved(page);
  await expect(drafts(other)).toHaveText(['Doomed']);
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
