import { readFileSync } from 'node:fs';
import { clickOn, takeTool } from '../support/grid.ts';
import { expect, openPuzzle, test } from '../support/studio.ts';

const GALAXIES = JSON.parse(readFileSync('examples/spiral-galaxies-6x6.json', 'utf8'));

test('centres are clicked onto a cell, an edge and a corner', async ({ page }) => {
  const places = ['r1c3', 'r1c1 r2c1', 'r3c5 r3c6 r4c5 r4c6'];
  const clues = GALAXIES.clues.filter(
    ({ kind, cells }) => kind !== 'centre' || !places.includes(cells.join(' ')),
  );
  await openPuzzle(page, { ...GALAXIES, clues });
  await expect(page.getByTestId('verdict')).toContainText('no solution');
  await takeTool(page, 'Galaxy centre');
  await clickOn(page, ...places);
  await expect(page.getByTestId('verdict')).toContainText('unique');
});

test('rectangles may fill the grid, and other shapes may not', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('./');
  await button('Invent a ruleset').click();
  await page.getByLabel('Family of shapes').selectOption('rectangles');
  await button('17 to 36').click();
  await button('Add: Galaxy centre').click();
  await expect(page.getByTestId('trial')).toHaveText('A grid exists');
  await page.getByLabel('Family of shapes').selectOption('squares');
  await expect(button('36 cells')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Family of shapes').selectOption('any');
  await expect(button('1 to 6')).toHaveAttribute('aria-pressed', 'true');
});
