import type { Page } from '@playwright/test';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import type { Puzzle } from '../../src/lib/puzzle/puzzle.ts';
import { clickOn, dragOver, gridOf, pointOf, pressKeys } from '../support/grid.ts';
import { expect, openPuzzle, test } from '../support/studio.ts';

const PUZZLE: Puzzle = {
  format: 'omino/1',
  title: 'Four squares',
  size: 4,
  ruleset: {
    name: 'Tetrominoes',
    boxes: false,
    tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [{ rule: 'no-repeats' }] },
  },
  notes: 'The corner is a four.',
  clues: [
    { kind: 'given', cells: ['r1c1'], value: 1 },
    { kind: 'given', cells: ['r4c1'], value: 4, muted: true },
  ],
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const writing = (page: Page) => page.getByTestId('writing').locator('text');

async function openLink(page: Page): Promise<void> {
  await page.goto(writeStudioLink('./', PUZZLE, { play: true }));
  await expect(gridOf(page)).toBeFocused();
}

test('a tester solves digits and tiles from a play link', async ({ page }) => {
  await openLink(page);
  const outcome = page.getByTestId('outcome');
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('No digit repeats in a tile.');
  await expect(page.getByTestId('scene').locator('text')).toHaveText(['1']);

  await clickOn(page, 'r1c2');
  await pressKeys(page, '1');
  await expect(page.getByTestId('faults').locator('rect')).toHaveCount(2);
  await expect(page.getByTestId('grid-speech')).toContainText('conflict: 1 repeats in a row');
  await pressKeys(page, ...'2d3d4s2a1a4a3s2d1d4d3s1a2a3a4');
  await expect(outcome).toContainText('Now show the tiles');

  await button(page, 'Border').click();
  await dragOver(page, 'r0c2 r1c3', 'r4c2 r5c3');
  await button(page, 'Check').click();
  await expect(outcome).toContainText('An area of 8 cells is not an allowed tile.');
  await dragOver(page, 'r2c0 r3c1', 'r2c4 r3c5');
  await expect(outcome).toContainText('The digits and the tiles follow every rule.');

  const time = await page.getByRole('timer').innerText();
  await page.reload();
  await expect(outcome).toContainText(`Solved in ${time}`);
  await pressKeys(page, 'Control+z');
  await expect(outcome).not.toContainText('Solved');
});

test("a setter's test hides the solver, survives a reload and leaves the puzzle alone", async ({ page }) => {
  await openPuzzle(page, PUZZLE);
  await button(page, 'Play-test').click();
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(page.getByTestId('scene').locator('text')).toHaveText(['1']);
  await expect(page.locator('body')).not.toContainText(/solution|corner is a four/i);

  await clickOn(page, 'r2c2');
  await pressKeys(page, 'Shift+Digit2', 'Control+Digit3', 'ArrowRight', '4');
  await page.reload();
  await expect(writing(page)).toHaveText(['2', '3', '4']);

  await button(page, 'Back to setting').click();
  await expect(button(page, 'Play-test')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Play-test').click();
  await expect(writing(page)).toHaveText(['2', '3', '4']);
});

test('the clock stops for a pause, is kept, and starts again with the grid', async ({ page }) => {
  await page.clock.install();
  await openLink(page);
  const timer = page.getByRole('timer');
  await pressKeys(page, 'd', 'd', '2');
  await page.clock.fastForward('01:00:00');
  await pressKeys(page, 'p', '3');
  await expect(gridOf(page)).toHaveCount(0);
  await page.clock.fastForward('01:00:00');
  await pressKeys(page, 'p');
  await expect(writing(page)).toHaveText(['2']);
  await page.reload();
  await expect(timer).toHaveText(/^1:\d\d:\d\d$/);

  await button(page, 'Restart').click();
  await button(page, 'Start from 0:00').click();
  await expect(timer).toHaveText(/^\d+:\d\d$/);
  await expect(writing(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(writing(page)).toHaveText(['2']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('taps alone reach marks, colours and borders', async ({ page }) => {
    await openLink(page);
    const tapOn = async (place: string) => {
      const { x, y } = await pointOf(page, place);
      await page.touchscreen.tap(x, y);
    };
    await tapOn('r2c2');
    await button(page, 'Add').tap();
    await tapOn('r3c3');
    for (const name of ['Centre', '2', 'Colour', '7 blue', 'Border']) await button(page, name).tap();
    await tapOn('r3c3 r3c4');
    await button(page, 'Digit').tap();
    await expect(page.getByTestId('grid-speech')).toContainText(
      'centre 2, blue, border right, 2 cells selected',
    );
    await expect(button(page, 'Check')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
