import type { Page } from '@playwright/test';
import { seriousViolations } from '../support/axe.ts';
import { dragOver } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const tool = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Tools' }).getByRole('button', { name, exact: true });

test('a clue is invented by formula, sets a unique puzzle, and comes back in its link', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await button(page, 'All clues…').click();
  await button(page, 'Write a formula…').click();
  await page.getByLabel('Name', { exact: true }).fill('Reading line');
  await page.getByLabel('Rule sentence').fill('The digits along a <blue> line spell its number.');
  await page.getByLabel('Printed value').selectOption('number');
  const formula = page.getByRole('textbox', { name: 'Formula' });
  await formula.fill('number(cels) == value');
  await expect(page.getByTestId('formula-fault')).toContainText(/cels.*cells/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('cels');

  // Neither a stray Escape nor a reload loses any of it.
  await page.getByLabel('Rule sentence').press('Escape');
  await expect(page.getByText('“Reading line” is unfinished.')).toBeVisible();
  await page.reload();
  await button(page, 'Go on').click();
  await expect(formula).toHaveText('number(cels) == value');
  await formula.fill('');
  await formula.pressSequentially('numb');
  await page.getByRole('option', { name: /^number/ }).click();
  await formula.pressSequentially('cells) == value');
  await expect(formula).toHaveText('number(cells) == value');
  for (const side of ['passes', 'fails'])
    await expect(page.getByRole('img', { name: `An example that ${side}` })).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Add to this puzzle').click();

  await expect(tool(page, 'Reading line')).toHaveAttribute('aria-pressed', 'true');
  const verdict = page.getByTestId('verdict');
  for (const [row, number] of ['1234', '3412', '2143'].entries()) {
    await dragOver(page, `r${row + 1}c1`, `r${row + 1}c4`);
    await page.keyboard.type(number);
    await expect(verdict).toContainText([/^exactly 12 solutions/, /^exactly 4 solutions/, /^unique/][row]);
  }

  await button(page, 'Export').click();
  const link = await page.getByLabel('SudokuPad link').inputValue();
  await page.goto('./');
  await button(page, 'Open…').click();
  await page.getByRole('textbox').fill(link);
  await button(page, 'Open as a new draft').click();
  await expect(verdict).toContainText(/^unique/);
  await button(page, 'Change the rule of Reading line').click();
  await expect(formula).toHaveText('number(cells) == value');
  await expect(page.getByLabel('Rule sentence')).toHaveValue(
    'The digits along a <blue> line spell its number.',
  );

  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('3 clues.');
  await button(page, 'Delete it and its clues').click();
  await button(page, 'Close').click();
  await expect(verdict).toContainText(/^exactly 288 solutions/);
  await page.keyboard.press('Control+z');
  await expect(verdict).toContainText(/^unique/);
});

test('ready-made rules come from the palette, and from drawings', async ({ page }) => {
  const clues = [
    { kind: 'decorative-line', cells: ['r1c1', 'r1c2'], text: 'green' },
    { kind: 'decorative-line', cells: ['r3c1', 'r4c1'], text: 'green' },
  ];
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), clues });
  const verdict = page.getByTestId('verdict');
  await button(page, 'Review').click();
  await button(page, /^Change every/).click();
  await page.getByRole('menuitem', { name: 'Count as a ready-made or new rule…' }).click();
  await button(page, 'Use Parity line').click();
  await expect(page.getByLabel('Rule sentence')).toHaveValue(/green line/);
  await button(page, 'Count 2 drawings as this').click();
  await button(page, 'Close').click();
  await expect(verdict).toContainText(/^exactly 96 solutions/);

  await button(page, 'All clues…').click();
  await page.getByRole('combobox', { name: 'Search the kinds of clue' }).fill('camel');
  await page.keyboard.press('Enter');
  await page.getByLabel('Cells one way').fill('2');
  await button(page, 'Add to this puzzle').click();
  await expect(tool(page, 'Anti-leaper (2, 1)')).toHaveAttribute('aria-pressed', 'true');
  await tool(page, 'Anti-leaper (2, 1)').click();
  await expect(verdict).toContainText('“Anti-leaper (2, 1)” is off');
  await button(page, 'Change the rule of Anti-leaper (2, 1)').click();
  await expect(page.getByLabel('Cells one way')).toHaveValue('2');
  await button(page, 'Open as a formula').click();
  await expect(page.getByRole('textbox', { name: 'Formula' })).toContainText('leaps(cell, 2, 1)');
});
