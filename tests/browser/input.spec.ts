import type { Page } from '@playwright/test';
import { PAUSE_MILLISECONDS } from '../../src/lib/studio/ui/pause.ts';
import { clickOn, dragOver, gridOf, pressKeys, takeTool } from '../support/grid.ts';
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

test('a held Enter acts once on the grid', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await takeTool(page, 'Odd');
  await gridOf(page).focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.down('Enter');
  await expect(page.getByTestId('verdict')).toContainText('exactly 144');
});

test('a double click on "Finish…" stops at the preview', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' });
  await button(page, 'Finish…').dblclick({ delay: 40 });
  await expect(button(page, 'Finish from this solution')).toBeVisible();
  await expect(page.getByTestId('stage')).toHaveText('Sketch');
});

test('a number field refuses 300 whole, and starts anew after a pause', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  await button(page, 'Ruleset').click();
  const field = page.getByRole('textbox', { name: 'Number', exact: true }).first();
  await field.focus();
  await pressKeys(page, '3', '0', '0', 'Tab');
  await expect(field).toHaveValue('6');
  await expect(page.getByText('“Number” was not changed. A whole number from 1 to 256.')).toBeVisible();
  await field.focus();
  await pressKeys(page, '4');
  await page.waitForTimeout(PAUSE_MILLISECONDS + 100);
  await pressKeys(page, '7');
  await expect(field).toHaveValue('7');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test('a double tap acts once', async ({ page, context }) => {
    await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' });
    await expect(button(page, 'Finish…')).toBeEnabled();
    const { x, y } = (await button(page, 'Finish…').boundingBox())!;
    const device = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + 12, y: y + 12 }] : [];
      await device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.06 * index });
    }
    await expect(button(page, 'Finish from this solution')).toBeVisible();
    await expect(page.getByTestId('stage')).toHaveText('Sketch');
  });

  test('the stage bar folds the actions that it has no room for', async ({ page }) => {
    await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' });
    await takeTool(page, 'Piece');
    await dragOver(page, 'r1c1', 'r1c2');
    for (const name of ['Finish…', 'Finish from this solution', 'Back to sketch'])
      await button(page, name).click();
    await expect(button(page, 'Clear or bring back')).toBeInViewport({ ratio: 1 });
    await button(page, 'Clear or bring back').tap();
    await expect(page.getByRole('menuitem')).toHaveText([/^Clear \d+ added clues/, 'Clear 1 assumption']);
  });

  test('the count and the controls stay in sight, and the keypad comes when needed', async ({ page }) => {
    await openPuzzle(page, emptyPuzzle('pentominoku'));
    const keypad = page.getByRole('group', { name: 'Keypad' });
    const count = page.getByTestId('count-strip');
    await expect(keypad).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('group', { name: 'Tool in use' })).not.toContainText(/Shift|Ctrl/);
    await button(page, 'Star').tap();
    await expect(keypad).toHaveCount(0);
    await expect(gridOf(page)).toBeInViewport({ ratio: 1 });
    await expect(count).toContainText('at least');
    await page.getByRole('tab', { name: 'History' }).tap();
    await expect(count).toBeInViewport({ ratio: 1 });
  });
});
