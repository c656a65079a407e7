import { clickOn, dragOver, pressKeys, takeTool } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

/** Of "Pentominoku for Layla" by ibn Muhyiddin, in reading order. */
const STARS = 'r1c1 r1c8 r1c9 r2c5 r2c7 r3c1 r3c2 r3c9 r4c5 r4c6 r5c7 r6c9 r9c1'.split(' ');

test("Layla's stars, clicked in, narrow to a unique puzzle that a reload finds", async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  await takeTool(page, 'Star');
  await clickOn(page, ...STARS.slice(0, 11));
  await expect(verdict).toContainText(/^exactly 46 solutions/);
  await clickOn(page, STARS[11]);
  await expect(verdict).toContainText(/^exactly 4 solutions/);
  await clickOn(page, STARS[12]);
  await expect(verdict).toContainText(/^unique/);

  await page.reload();
  await expect(verdict).toContainText(/^unique/);
  await page.getByRole('button', { name: 'Show solution' }).click();
  await expect(page.getByTestId('scene').getByText(/^[FLNPTUVWXYZ]$/)).toHaveCount(16);
  await expect(page.getByTestId('scene').getByText(/^\d$/)).toHaveCount(81);
});

test('a Kropkiomino goes from an empty sketch to a final puzzle', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  const stage = page.getByTestId('stage');
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 6), stage: 'sketch' });
  await expect(stage).toHaveText('Sketch');

  await pressKeys(page, 'p');
  await dragOver(page, 'r1c1', 'r1c3');
  await pressKeys(page, 'c');
  await clickOn(page, 'r1c1');
  await pressKeys(page, 'w');
  await clickOn(page, 'r1c1 r1c2');
  await pressKeys(page, 'b');
  await clickOn(page, 'r4c4 r5c4');
  await expect(verdict).toContainText(/at least .* completions?\s+of this sketch, with your assumptions/);

  await page.getByRole('button', { name: 'Finish…' }).click();
  await page.getByRole('button', { name: 'Finish from this solution' }).click();
  await expect(stage).toHaveText('Final');
  await expect(page.getByTestId('assumed').locator('path')).toHaveCount(0);
  await expect(verdict).toContainText(/^(unique|exactly \d+ solutions)/);

  await page.getByRole('button', { name: 'Back to sketch' }).click();
  await expect(stage).toHaveText('Sketch');
  await expect(verdict).toContainText('completion');
  await pressKeys(page, 'Control+z', 'Control+z');
  await expect(page.getByRole('button', { name: 'Clear 1 assumption' })).toBeVisible();
});

test('cages and thermometers, by mouse and by keyboard, make a unique puzzle', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await expect(verdict).toContainText('exactly 288 solutions');

  await takeTool(page, 'Thermometer');
  await dragOver(page, 'r1c1', 'r1c4');
  await expect(verdict).toContainText('exactly 12 solutions');
  await takeTool(page, 'Killer cage');
  await dragOver(page, 'r2c1', 'r3c1');
  await pressKeys(page, '5');
  await pressKeys(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowUp', 'Enter', '5');
  await expect(verdict).toContainText('exactly 2 solutions');
  await expect(page.getByTestId('grid-speech')).toContainText('r2c3, Killer cage 5 with r3c3, can be 1');
  await pressKeys(page, 't', 'End', 'Shift+ArrowLeft', 'Enter');
  await expect(verdict).toContainText(/^unique/);

  await page.getByRole('tab', { name: 'Details' }).click();
  await expect(page.getByLabel('Rules', { exact: true })).toHaveValue(/cage[^]*thermometer/);
});

test('an assumption narrows the count, is never called unique, and can be cleared', async ({ page }) => {
  const verdict = page.getByTestId('verdict');
  const clues = STARS.map((name) => ({ kind: 'star', cells: [name] }));
  await openPuzzle(page, { ...emptyPuzzle('pentominoku'), clues });
  await pressKeys(page, 'i');
  await clickOn(page, 'r1c1 r1c2', 'r1c1 r2c1');
  await expect(verdict).toContainText(/^no solution.*with your assumptions/);
  await page.getByRole('button', { name: 'Clear 2 assumptions' }).click();
  await expect(verdict).toContainText(/^unique/);
});

test('title, author, notes and rules are kept, and their keys stay theirs', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await clickOn(page, 'r1c1');
  await page.getByLabel('Title').pressSequentially('Take 2?');
  await page.getByRole('tab', { name: 'Details' }).click();
  const rules = page.getByLabel('Rules', { exact: true });
  const generated = await rules.inputValue();
  await page.getByLabel('Author').fill('A setter');
  await page.getByLabel('Notes').fill('Try a cage');
  await rules.fill('<b>Mine</b>');
  await untilSaved(page);

  await page.reload();
  await page.getByRole('tab', { name: 'Details' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Take 2?');
  await expect(page.getByLabel('Author')).toHaveValue('A setter');
  await expect(page.getByLabel('Notes')).toHaveValue('Try a cage');
  await expect(rules).toHaveValue('<b>Mine</b>');
  await expect(page.getByTestId('scene').locator('text')).toHaveCount(0);
  await page.getByRole('button', { name: 'Reset the rules text' }).click();
  await expect(rules).toHaveValue(generated);
});
