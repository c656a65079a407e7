import type { Page } from '@playwright/test';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, dragOver, gridOf, pointOf, pressKeys, takeTool } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const printed = (page: Page) => page.getByTestId('scene').locator('text');
const speech = (page: Page) => page.getByTestId('grid-speech');
const sketch = { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' } as const;

test('givens are typed into a selection, and undone wherever the focus is', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await dragOver(page, 'r1c1', 'r1c2');
  await page.keyboard.down('Control');
  await clickOn(page, 'r3c3');
  await page.keyboard.up('Control');
  await pressKeys(page, 'Numpad3');
  await expect(printed(page)).toHaveText(['3', '3', '3']);

  await page.getByRole('tab', { name: 'History' }).click();
  await pressKeys(page, 'Control+z');
  await expect(printed(page)).toHaveCount(0);
  await pressKeys(page, 'Control+y');
  await expect(printed(page)).toHaveCount(3);
  await pressKeys(page, 'Control+z', 'Control+Shift+z');
  await expect(speech(page)).toContainText('Redone: Add given digit × 3');
});

test('a clue is picked to change, mute, extend and delete it', async ({ page }) => {
  const clues = [{ kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 3 }];
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), clues });
  const { x, y } = await pointOf(page, 'r1c2');
  await page.mouse.click(x, y, { button: 'right' });
  await pressKeys(page, '7');
  await expect(page.getByTestId('cages')).toHaveText('7');

  await page.getByRole('button', { name: 'Extend' }).click();
  await dragOver(page, 'r1c2', 'r1c3');
  await expect(speech(page)).toContainText('r1c3, Killer cage 7');
  await page.getByRole('group', { name: 'Clue in hand' }).getByRole('button', { name: 'Mute' }).click();
  await expect(page.getByTestId('muted').locator('text')).toHaveText(['7']);
  await expect(page.getByTestId('verdict')).toContainText('exactly 288');
  await pressKeys(page, 'Delete');
  await expect(page.getByTestId('muted').locator('text')).toHaveCount(0);
});

test('the palette, outside clues, corners and text work by keyboard alone', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 6));
  const find = async (query: string) => {
    await pressKeys(page, '/');
    await expect(page.getByRole('combobox', { name: /Search/ })).toBeFocused();
    await page.keyboard.type(query);
    await pressKeys(page, 'Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(gridOf(page)).toBeFocused();
  };
  await find('sandwich');
  await pressKeys(page, 'ArrowRight', 'Enter', '1', '4');
  await expect(speech(page)).toContainText('Outside, r0c2, Sandwich 14');
  await pressKeys(page, 'u', 'Enter', '2', '5');
  await expect(speech(page)).toContainText('Quadruple 2 5');
  await find('text');
  await pressKeys(page, 'Enter');
  await page.keyboard.type('Go');
  await pressKeys(page, 'Enter');
  await expect(printed(page).getByText('Go')).toBeVisible();
  await expect(gridOf(page)).toBeFocused();
});

test('a stroke made with the keys begins only once it has reached an edge', async ({ page }) => {
  await openPuzzle(page, sketch);
  await clickOn(page, 'r1c1');
  await pressKeys(page, 'j', 'Shift+ArrowUp');
  await expect(speech(page)).toContainText('Join tool');
  await expect(speech(page)).not.toContainText('drawing');
  await expect(page.locator('path[d*=NaN]')).toHaveCount(0);
  await pressKeys(page, 'Shift+ArrowDown');
  await expect(speech(page)).toContainText('drawing');
  await pressKeys(page, 'Enter');
  await expect(page.getByTestId('assumed').locator('path')).toHaveCount(2);
});

test('a decoration becomes a clue, and then counts', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await takeTool(page, 'Plain line');
  await dragOver(page, 'r1c1', 'r1c4');
  await expect(verdict).toContainText('exactly 288');
  await pressKeys(page, 'g');
  const { x, y } = await pointOf(page, 'r1c2');
  await page.mouse.dblclick(x, y);
  await page
    .getByRole('group', { name: 'Clue in hand' })
    .getByRole('button', { name: /Change/ })
    .click();
  await page.getByRole('menuitem', { name: 'Count as Thermometer', exact: true }).click();
  await expect(verdict).toContainText('exactly 12');
});

test('a faulty clue is refused with its reason', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  await pressKeys(page, 's');
  await clickOn(page, 'r5c5');
  await expect(page.getByRole('alert').getByText(/Star not placed\. ./)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
});

test('painted regions, and none at all, change the count', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await takeTool(page, 'Regions');
  await page.getByRole('button', { name: 'No boxes' }).click();
  await expect(verdict).toContainText('exactly 576');
  await dragOver(page, 'r1c1', 'r1c2', 'r2c2', 'r2c1');
  await expect(verdict).toContainText('exactly 288');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Reset', exact: true })).toBeDisabled();
});

test('nothing important is below the fold at 1366×768', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino'), stage: 'sketch' });
  const tools = await page.getByRole('navigation', { name: 'Tools' }).getByRole('button').all();
  const bar = page.getByRole('group', { name: 'Tool in use' });
  for (const part of [gridOf(page), page.getByTestId('verdict'), page.getByTestId('stage'), bar, ...tools]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test('the theme is switched and remembered, and axe finds nothing serious in either', async ({ page }) => {
  await openPuzzle(page, sketch);
  await pressKeys(page, 'c', 'Enter');
  expect(await seriousViolations(page)).toEqual([]);
  await pressKeys(page, '?');
  await expect(page.getByRole('dialog')).toContainText('Redo');
  expect(await seriousViolations(page)).toEqual([]);
  await pressKeys(page, 'Escape');

  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('tab', { name: 'Details' }).click();
  expect(await seriousViolations(page)).toEqual([]);
  await pressKeys(page, '/');
  await expect(page.getByRole('option', { name: /^Arrow/ })).toBeAttached();
  expect(await seriousViolations(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger and the keypad place givens and a cage', async ({ page, context }) => {
    await openPuzzle(page, emptyPuzzle('classic', 6));
    const keypad = page.getByRole('group', { name: 'Keypad' });
    for (const part of [gridOf(page), keypad, page.getByTestId('verdict')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    const device = await context.newCDPSession(page);
    const touch = async (...places: string[]) => {
      for (const [index, place] of places.entries()) {
        const touchPoints = [await pointOf(page, place)];
        await device.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const press = (name: string) => keypad.getByRole('button', { name, exact: true }).tap();

    await touch('r1c1');
    await press('Add');
    await touch('r4c4');
    await press('Add');
    await press('2');
    await expect(printed(page)).toHaveText(['2', '2']);

    await page.getByRole('button', { name: 'Killer cage' }).tap();
    await touch('r2c2', 'r3c2', 'r4c2');
    for (const key of ['1', '1', 'Erase', '0']) await press(key);
    await expect(speech(page)).toContainText('r4c2, Killer cage 10');

    await page.getByRole('button', { name: 'More', exact: true }).tap();
    await page.getByRole('menuitem', { name: 'Dark theme' }).tap();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });
});
