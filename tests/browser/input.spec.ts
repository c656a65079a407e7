import type { Page } from '@playwright/test';
import { clickOn, pressKeys } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const printed = (page: Page) => page.getByTestId('scene').locator('text');
const full = {
  ...emptyPuzzle('classic', 4),
  clues: [...'1234341221434321'].map((digit, cell) => ({
    kind: 'given',
    cells: [`r${(cell >> 2) + 1}c${(cell & 3) + 1}`],
    value: Number(digit),
  })),
};

test('a double click acts once, but twice on Undo', async ({ page }) => {
  await openPuzzle(page, full);
  const spare = page.getByRole('list', { name: 'Spare clues' }).getByRole('listitem');
  const remove = button(page, /^Delete given/).first();
  await expect(spare).toHaveCount(16);
  await remove.dblclick({ delay: 40 });
  await expect(spare).toHaveCount(15);
  await remove.click();
  await expect(printed(page)).toHaveCount(14);
  await button(page, 'Undo').dblclick();
  await expect(printed(page)).toHaveCount(16);

  // The second press lands on the backdrop of the dialog that the first opened.
  await button(page, 'All clues…').dblclick({ delay: 40 });
  await expect(page.getByRole('combobox', { name: /Search/ })).toBeFocused();
  await page.keyboard.type('odd');
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await clickOn(page, 'r1c1', 'r1c1', 'r1c1');
  await expect(page.getByTestId('grid-speech')).toContainText('Add odd r1c1');
});

test('a double click on "Finish…" stops at the preview', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' });
  await button(page, 'Finish…').dblclick({ delay: 40 });
  await expect(button(page, 'Finish from this solution')).toBeVisible();
  await expect(page.getByTestId('stage')).toHaveText('Sketch');
});
