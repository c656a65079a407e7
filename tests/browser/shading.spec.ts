import type { Page } from '@playwright/test';
import { count } from '../../src/lib/counting/count.ts';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, dragOver, gridOf, pressKeys, takeTool } from '../support/grid.ts';
import { expect, test } from '../support/studio.ts';

const DIAMONDS = [
  ...['r1c6 r2c6', 'r2c5 r3c5', 'r3c1 r3c2', 'r3c2 r4c2', 'r4c2 r4c3'],
  ...['r4c3 r4c4', 'r5c2 r6c2', 'r5c4 r5c5', 'r5c4 r6c4', 'r6c5 r6c6'],
];
const ROWS = ['315624', '264135', '652341', '143256', '421563', '536412'];

async function press(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

test('a 6×6 Yin-Yang is set from nothing, exported and play-tested', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  const speech = page.getByTestId('grid-speech');
  await page.goto('./');
  await page.getByLabel('Size of a new Yin-Yang sudoku').selectOption('6×6');
  await press(page, 'New Yin-Yang sudoku');
  await expect(verdict).toContainText(/^at least/);

  // Three corners of a block are shaded, so the fourth is not.
  await takeTool(page, 'Shaded');
  await dragOver(page, 'r2c1', 'r1c1', 'r1c4');
  await expect(verdict).toContainText('with your assumptions');
  await press(page, 'True candidates');
  await pressKeys(page, 'Escape');
  await clickOn(page, 'r2c2');
  await expect(speech).toContainText('unshaded in every solution');
  await takeTool(page, 'Shaded cell');
  await clickOn(page, 'r2c2');
  await expect(page.getByText('A 2×2 block is wholly shaded.').first()).toBeVisible();
  await clickOn(page, 'r2c2');
  await press(page, 'Clear 5 assumptions');

  await takeTool(page, 'Colour diamond');
  await clickOn(page, ...DIAMONDS);
  await takeTool(page, 'Sight circle');
  await clickOn(page, 'r2c6');
  await takeTool(page, 'Given digit');
  await clickOn(page, 'r1c2');
  await pressKeys(page, '1');
  await expect(verdict).toContainText(/^unique[^]*swapped colours count as one/);

  await press(page, 'Export');
  await expect(page.getByRole('dialog')).toContainText('Proved unique');
  for (const name of ['SudokuPad', 'f-puzzles', 'Penpa+']) {
    await page.getByRole('tab', { name }).click();
    const puzzle = readPuzzle(await page.getByLabel(`${name} link`).inputValue());
    const { solutions, first } = count(new Board(puzzle));
    expect([puzzle.ruleset, solutions, first.digits.join('')]).toEqual(['yin-yang', 1, ROWS.join('')]);
    expect(first.shading.join('')).toBe('111111101010100000110110100010111110');
  }

  await press(page, 'Close', 'Play-test');
  await expect(gridOf(page)).toBeFocused();
  const outcome = page.getByTestId('outcome');
  await clickOn(page, 'r1c1');
  await page.keyboard.type(ROWS.map((row) => row.replace(/\d/g, '$&d')).join('s'));
  await expect(outcome).toContainText('Now show the shading');

  // The player shades the other colour, which is as good.
  await press(page, 'Shade');
  await dragOver(page, 'r3c2', 'r3c6', 'r6c6');
  await press(page, 'Check');
  await expect(outcome).toContainText('Not right yet');
  await dragOver(page, 'r5c2', 'r5c4');
  await clickOn(page, 'r2c2', 'r2c4', 'r2c6', 'r4c3');
  await expect(outcome).toContainText('The digits and the shading follow every rule.');
  await page.reload();
  await expect(outcome).toContainText('Solved');
});

test('a shading is composed, and its groups become tiles', async ({ page }) => {
  const rules = page.getByRole('region', { name: 'The rules in words' });
  const shaded = page.getByRole('group', { name: 'Shaded cells', exact: true });
  await page.goto('./');
  await press(page, 'Invent a ruleset');
  await page.getByLabel('Hidden shading').selectOption('on');
  await shaded.getByLabel('All connected').check();
  await shaded.getByLabel('Never side by side').check();
  await expect(page.getByTestId('trial')).toContainText(
    'cannot be all connected and also never side by side',
  );
  await shaded.getByLabel('Never side by side').uncheck();
  await page.getByLabel('Groups as tiles').selectOption('unshaded');
  await press(page, '3 cells', 'Add: No repeats');
  await expect(page.getByTestId('trial')).toHaveText('A grid exists');
  await expect(rules).toContainText('The tiles are the connected groups of unshaded cells.');
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, 'Start a puzzle');
  await takeTool(page, 'Unshaded cell');
  await dragOver(page, 'r1c1', 'r1c4');
  await expect(page.getByTestId('verdict')).toContainText(/^no solution/);
  await press(page, 'Ruleset');
  await page.getByLabel('Hidden shading').selectOption('off');
  await expect(page.getByRole('dialog')).toContainText('This also removed every rule about the shading.');
  await press(page, 'Apply to this puzzle');
  await expect(page.getByRole('dialog')).toContainText('4 clues. The new rules have no such clue.');
});
