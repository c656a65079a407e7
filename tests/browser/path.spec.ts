import { readFileSync } from 'node:fs';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, gridOf, pressKeys } from '../support/grid.ts';
import { downloadOf, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

const SMALL = readPuzzle('1... ..2. .3.. ...4');
const GRADED = /unique\s*· solvable by logic · \d of 5/;

test('a path is stepped through, asked why and downloaded, and its grade is kept', async ({ page }) => {
  await openPuzzle(page, readPuzzle(readFileSync('examples/kropkiomino-6x6.json', 'utf8')));
  await expect(page.getByTestId('verdict')).toContainText(GRADED);
  await page.getByRole('tab', { name: 'Path' }).click();
  await pressKeys(page, 'ArrowRight', 'ArrowRight');
  await expect(page.getByTestId('grid-speech')).toContainText('Step 3 of');

  await clickOn(page, 'r6c6');
  await page.getByTestId('stepper').getByRole('button', { name: 'Why? r6c6' }).click();
  await expect(page.getByTestId('step-text')).toContainText('r6c6');
  await expect(page.getByTestId('shapes-left')).toContainText('Still fitting here');
  expect(await seriousViolations(page)).toEqual([]);

  const download = page.getByRole('button', { name: 'Download a walkthrough' });
  expect(readFileSync(await downloadOf(page, () => download.click()), 'utf8')).toContain('The solution');
  await untilSaved(page);
  await page.getByRole('button', { name: 'Library' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: GRADED })).toHaveCount(1);
});

test('the Path tab takes no edits, and an edit drops the path', async ({ page }) => {
  await openPuzzle(page, SMALL);
  await clickOn(page, 'r1c1');
  await page.getByRole('tab', { name: 'Path' }).click();
  await pressKeys(page, 'Delete', '2');
  await expect(page.getByTestId('verdict')).toContainText(GRADED);
  await pressKeys(page, 'g');
  await expect(page.getByTestId('scene').locator('text')).toHaveText(['1', '2', '3', '4']);
  await clickOn(page, 'r1c1');
  await pressKeys(page, 'Delete');
  await expect(page.getByTestId('verdict')).toContainText(/^exactly \d+ solutions\s*$/);
  await page.getByRole('tab', { name: 'Path' }).click();
  await expect(page.getByRole('group', { name: 'Solving path' })).toContainText('Logic ends here');
});

test('a hint says where to look, then the step, and stops at a mistake', async ({ page }) => {
  await page.goto(writeStudioLink('./', SMALL, { play: true }));
  await expect(gridOf(page)).toBeFocused();
  const hint = page.getByTestId('hint');
  await pressKeys(page, 'h');
  await expect(hint).toContainText('Look at r');
  await pressKeys(page, 'h');
  await hint.getByRole('button', { name: 'Write it in' }).click();
  await expect(page.getByTestId('writing').locator('text')).not.toHaveCount(0);
  await expect(hint).toBeEmpty();

  await clickOn(page, 'r1c2');
  await pressKeys(page, '4', 'h');
  await expect(hint).toContainText('Your grid has a mistake');
  await pressKeys(page, 'h');
  await expect(hint).toContainText('at r1c2.');
});

test('a shading has its steps, its "Why?" and its hints', async ({ page }) => {
  const colours = { shaded: 'r1c1 r1c2 r2c1', unshaded: 'r4c1' };
  const puzzle = {
    ...SMALL,
    ruleset: 'yin-yang',
    clues: [
      ...readPuzzle('1234 3412 2143 4321').clues,
      ...Object.entries(colours).flatMap(([kind, cells]) =>
        cells.split(' ').map((cell) => ({ kind, cells: [cell] })),
      ),
    ],
  };
  await openPuzzle(page, puzzle);
  await page.getByRole('tab', { name: 'Path' }).click();
  await expect(page.getByTestId('step-text')).toContainText('It is given that');
  await clickOn(page, 'r2c2');
  await page.getByTestId('why').getByRole('button', { name: 'Why? the colour of r2c2' }).click();
  await expect(page.getByTestId('step-text')).toContainText('has three shaded cells, so r2c2 is unshaded');

  await page.goto(writeStudioLink('./', puzzle, { play: true }));
  await expect(gridOf(page)).toBeFocused();
  const hint = page.getByTestId('hint');
  await pressKeys(page, 'h');
  await expect(hint).toContainText('Look at r');
  await pressKeys(page, 'h');
  await expect(hint).toContainText('so r2c2 is unshaded');
  await hint.getByRole('button', { name: 'Write it in' }).click();
  await expect(hint).toBeEmpty();
});
