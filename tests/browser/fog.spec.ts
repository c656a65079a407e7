import { readPuzzle } from '../../src/lib/formats/read.ts';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, dragOver, pressKeys, takeTool } from '../support/grid.ts';
import { expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

test('a fog puzzle that needs a guess is called so, mended and played', async ({ page }) => {
  await openPuzzle(page, readPuzzle('123. 3... 2..3 ..2.'));
  const verdict = page.getByTestId('verdict');
  await takeTool(page, 'Fog');
  await page.getByRole('button', { name: 'Cover all' }).click();
  await dragOver(page, 'r1c1', 'r1c2');
  await expect(verdict).toContainText(/unique\s*· needs a guess in the fog at the start/);
  await page.getByRole('button', { name: 'Guess: step 1' }).click();
  await expect(page.getByTestId('step-text')).toContainText('a solver has to guess');

  await takeTool(page, 'Fog');
  await clickOn(page, 'r1c3');
  await dragOver(page, 'r2c1', 'r3c1');
  await expect(verdict).toContainText(/unique\s*· solvable by logic/);
  await untilSaved(page);
  await page.reload();
  await expect(page.getByTestId('grounds')).toContainText('No guess in the fog');

  await page.getByRole('button', { name: 'Play-test' }).click();
  const [fog, givens] = [page.getByTestId('fog'), page.getByTestId('scene').locator('text')];
  await expect(fog).toHaveAttribute('data-cells', '11');
  await clickOn(page, 'r2c3');
  await expect(page.getByTestId('grid-speech')).toContainText('r2c3, under fog');
  await pressKeys(page, '1');
  await expect(fog).toHaveAttribute('data-cells', '4');
  await expect(givens).toHaveCount(6);
  await pressKeys(page, '4');
  await expect(fog).toHaveAttribute('data-cells', '11');
  await expect(givens).toHaveCount(5);
  expect(await seriousViolations(page)).toEqual([]);
});
