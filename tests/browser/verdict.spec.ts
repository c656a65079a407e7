import { readFileSync } from 'node:fs';
import { clickOn, pressKeys } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const given = (cell: string, value: number) => ({ kind: 'given', cells: [cell], value });

test('a count pauses at 10,000, goes on when asked, stops, and has an estimate', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle());
  const verdict = page.getByTestId('verdict');
  await expect(verdict).toHaveText(/^at least 10,000 solutions\s*paused here/);
  await expect(page.getByTestId('estimate')).toHaveText(/Estimate: about \d\.\d × 10²¹ ± \d+%/);
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(verdict).toHaveText(/^at least (?!10,000 )[\d,]{6,} solutions\s*still counting/);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(verdict).toContainText('stopped');

  // A new title is no reason to count again.
  const stopped = await verdict.textContent();
  await page.getByLabel('Title').fill('Still the same');
  await expect(page).toHaveTitle(/Still the same/);
  await expect(verdict).toHaveText(stopped!);
});

test('a count that goes on past the limit ends exact, on all workers', async ({ page }) => {
  const clues = [1, 2, 3, 4, 5, 6].map((digit) => given(`r1c${digit}`, digit));
  await openPuzzle(page, { ...emptyPuzzle('classic', 6), clues });
  await expect(page.getByTestId('verdict')).toContainText('paused here');
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(page.getByTestId('verdict')).toContainText('exactly 39,168 solutions');
});

test('no answer is ever shown for an older puzzle', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await expect(page.getByTestId('verdict')).toContainText('exactly 288');
  const sightings = await page.evaluateHandle(() => {
    const seen = new Set<string>();
    const note = () => {
      const givens = document.querySelectorAll('[data-testid=scene] text').length;
      const count = /^exactly (\d+)/.exec(document.querySelector('[data-testid=verdict]')!.textContent!);
      if (count) seen.add(`${givens} givens: ${count[1]}`);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return seen;
  });
  await clickOn(page, 'r1c1');
  await pressKeys(
    page,
    '1',
    'ArrowRight',
    '2',
    'Control+z',
    'Control+z',
    'Control+y',
    'Control+y',
    'ArrowRight',
    '3',
  );
  await expect(page.getByTestId('verdict')).toContainText('exactly 12');
  const truths = ['0 givens: 288', '1 givens: 72', '2 givens: 24', '3 givens: 12'];
  expect(truths).toEqual(expect.arrayContaining(await sightings.evaluate((seen) => [...seen])));
});

test('solutions are stepped through, and two are flipped with their differences marked', async ({ page }) => {
  const layla = JSON.parse(readFileSync('examples/pentominoku-for-layla.json', 'utf8'));
  await openPuzzle(page, { ...layla, clues: layla.clues.slice(0, 12) });
  await expect(page.getByTestId('verdict')).toContainText('exactly 4 solutions');
  const scene = page.getByTestId('scene');
  const pictures = new Set();
  await page.getByRole('button', { name: 'Show solution' }).click();
  for (const place of [1, 2, 3, 4, 1]) {
    await expect(page.getByText(`${place} of 4`)).toBeVisible();
    pictures.add(await scene.innerHTML());
    await page.getByRole('button', { name: 'Next solution' }).click();
  }
  expect(pictures.size).toBe(4);
  await page.getByText('Work from a solution').click();
  for (const place of [1, 2, 1]) {
    await page.getByRole('button', { name: 'Flip two' }).click();
    await expect(page.getByText(`${place} of 4`)).toBeVisible();
  }
  await expect(page.getByTestId('changes').locator('path').first()).toHaveAttribute('d', /M/);
});

test('a worker that crashes is replaced, and the setter is told', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle());
  await page.getByRole('button', { name: 'Go on' }).click();
  await page.workers()[0].evaluate(() =>
    setTimeout(() => {
      throw new Error('on purpose');
    }),
  );
  await expect(
    page.getByText(/The solver crashed \(.*on purpose\)\. A new one has taken over/),
  ).toBeVisible();
  await expect(page.getByTestId('verdict')).toHaveText(/^at least 10,000 solutions\s*paused here/);
});
