import type { Page } from '@playwright/test';
import lzString from 'lz-string';
import { seriousViolations } from '../support/axe.ts';
import { expect, test } from '../support/studio.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const notesOf = (page: Page) => page.getByRole('region', { name: 'What the count leaves out or guesses' });

/** A 4×4 from SudokuMaker, whose upper half is given. */
async function openMade(page: Page, comment: string, constraints: object[] = []) {
  const cells = [...'1234341221434321'].map((digit, cell) => ({ value: Number(digit), given: cell < 8 }));
  const regions = [...'0011001122332233'].map(Number);
  const puzzle = {
    size: 4,
    comment,
    cells,
    constraints: [{ type: 0 }, { type: 1, regions }, ...constraints],
  };
  const payload = lzString.compressToEncodedURIComponent(JSON.stringify({ formatVersion: '1.5.0', puzzle }));
  await page.goto('./');
  await button(page, 'Open…').click();
  await page.getByRole('textbox').fill(`https://sudokumaker.app/?puzzle=${encodeURIComponent(payload)}`);
  await button(page, 'Open as a new draft').click();
}

test('a sentence that was not understood is named, and is given a kind in Review', async ({ page }) => {
  const rule = 'The <b>four</b> corners multiply to 16 and the last is a 1.';
  await openMade(page, `Normal sudoku rules apply. ${rule} For my sister. Have fun!`);
  await expect(page.getByTestId('verdict')).toContainText('exactly 4 solutions');
  await expect(notesOf(page)).toContainText(`not in the count: "${rule}" "For my sister."`);

  await button(page, 'Review').click();
  const sentences = page.getByRole('list', { name: 'The rules text' }).getByRole('listitem');
  await expect(sentences).toContainText(['Taken as Sudoku', 'Not understood', 'Not understood', 'a remark']);
  expect(await seriousViolations(page)).toEqual([]);
  await sentences.nth(2).getByRole('button', { name: 'Dismiss' }).click();
  await button(page, 'Give it a kind').click();
  await expect(page.getByLabel('Rule sentence')).toHaveValue(rule);
  await page.getByLabel('Name', { exact: true }).fill('Corners');
  await page.getByLabel('Place', { exact: true }).selectOption('grid');
  await page.getByRole('textbox', { name: 'Formula' }).fill('cellAt(4, 1) == 4 && last(grid) == 1');
  await button(page, 'Add to this puzzle').click();
  await expect(sentences.nth(1)).toContainText('Taken as Corners');
  await button(page, 'Close').click();

  await expect(page.getByTestId('verdict')).toContainText('unique');
  await page.reload();
  await expect(notesOf(page)).toContainText('read by its key words');
  await expect(notesOf(page)).not.toContainText('Not understood');
});

test('a reading that the link’s own answer breaks is not blamed on the puzzle', async ({ page }) => {
  await openMade(page, 'Cages lie.', [{ type: 301, cages: [{ cells: [0, 1], value: 7 }] }]);
  await expect(page.getByTestId('verdict')).toContainText('no solution as read');
  await expect(notesOf(page)).toContainText('our reading is wrong: it breaks Killer cage.');
});
