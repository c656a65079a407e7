import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { seriousViolations } from '../support/axe.ts';
import { downloadOf, expect, openPuzzle, test } from '../support/studio.ts';

test('a post is downloaded with its pictures and the solution code that was chosen', async ({ page }) => {
  await openPuzzle(page, readPuzzle(readFileSync('examples/kropkiomino-6x6.json', 'utf8')));
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('tab', { name: 'Post' }).click();
  await expect(page.getByRole('img', { name: 'The worked example' })).toBeVisible();
  const code = page.getByRole('textbox', { name: 'Solution code', exact: true });
  await page.getByLabel('First line of the code').selectOption('Row 3');
  await expect(code).toHaveValue('2-14-653');
  await page.getByLabel('Second line of the code').selectOption('then column 1');
  await page.getByLabel('Test the tiling too').uncheck();
  await expect(code).toHaveValue('214653312546');
  await page.getByLabel('Have Penpa+ check the tiling too').check();
  expect(await seriousViolations(page)).toEqual([]);

  const download = page.getByRole('button', { name: 'Download the post' });
  const files = unzipSync(readFileSync(await downloadOf(page, () => download.click())));
  expect(Object.keys(files).sort()).toEqual([
    'example.png',
    'post.html',
    'puzzle.png',
    'solution-code.txt',
    'solution.png',
  ]);
  expect(strFromU8(files['post.html'])).toContain('[Put example.png here]');
  expect(strFromU8(files['solution-code.txt'])).toContain('214653312546');
  await page.getByRole('tab', { name: 'Penpa+' }).click();
  await expect(page.getByRole('dialog')).not.toContainText('checks digits only');
});
