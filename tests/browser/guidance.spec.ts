import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, dragOver, pressKeys, takeTool } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const example = (name: string) => JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const listed = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');
const UNIQUE = /^unique/;

test('path suggestions alone lead from three locked stars to a unique Pentominoku @long', async ({
  page,
}) => {
  const corner = ['r1c1', 'r1c2', 'r2c2'];
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  for (const tool of ['Star', 'Lock']) {
    await takeTool(page, tool);
    await clickOn(page, ...corner);
  }
  await expect(page.getByTestId('knowledge')).toHaveText(/^\s*2\s*3/);
  await expect(page.getByTestId('grid-speech')).toContainText('can be');

  const verdict = page.getByTestId('verdict');
  const best = listed(page, 'Suggestions').first();
  await expect(best).toContainText(/opens .* steps?.*; hardest is a/);
  await best.hover();
  await expect(page.getByTestId('spotlight')).toBeVisible();
  await expect(page.getByTestId('unlocked')).toBeAttached();
  // A puzzle can be unique before logic finishes it. The suggestions then go on, and so does the setter.
  const solvable = /^unique\s*· solvable by logic/;
  for (let clues = 0; !solvable.test((await verdict.textContent())!); clues++) {
    expect(clues).toBeLessThan(60);
    await best.getByRole('button').click();
    await expect(best.or(verdict.filter({ hasText: solvable })).first()).toBeVisible();
  }
  for (const cell of corner) await expect(button(page, `Delete star ${cell}`)).toHaveCount(0);
  await page.getByRole('tab', { name: 'Path' }).click();
  await expect(page.getByTestId('step-text')).toContainText(/r[12]c[12]/);
});

test('a wrong star is found in the clash, muted and unmuted', async ({ page }) => {
  await openPuzzle(page, example('pentominoku-for-layla'));
  const verdict = page.getByTestId('verdict');
  await expect(listed(page, 'Spare clues')).toHaveText(
    ['r1c9', 'r2c5', 'r2c7', 'r3c9', 'r4c5', 'r5c7'].map((cell) => new RegExp(`Star ${cell}`)),
  );
  expect(await seriousViolations(page)).toEqual([]);
  await takeTool(page, 'Star');
  await clickOn(page, 'r1c2');
  await expect(verdict).toContainText('no solution');
  await expect(listed(page, 'Clashing clues').filter({ hasText: 'r1c2' })).toContainText(
    'Without it there is a solution',
  );
  await expect(page.getByTestId('clash').locator('.trouble').first()).toHaveAttribute('d', /M/);
  await button(page, 'Mute star r1c2').click();
  await expect(verdict).toHaveText(/^unique.*1 clue muted/s);
  await button(page, 'Unmute star r1c2').click();
  await button(page, 'Delete star r1c2').click();
  await expect(verdict).toHaveText(
    /^unique\s*· (solvable by logic · \d of 5|logic stalls.*digits?)\s*proved/,
  );
});

test('a missing dot is shown as the culprit, and put back with a click', async ({ page }) => {
  const puzzle = example('kropkiomino-6x6');
  const { cells } = puzzle.clues.findLast(({ kind }) => kind === 'tile-black-dot');
  await openPuzzle(page, puzzle);
  await expect(page.getByTestId('verdict')).toHaveText(UNIQUE);
  await takeTool(page, 'Black tile dot');
  await clickOn(page, cells.join(' '));
  await expect(listed(page, 'Clashing clues').first()).toContainText('Black tile dot missing here?');
  await expect(page.locator('[data-minimal=true]')).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, `Add black tile dot ${cells.join('–')}`).click();
  await expect(page.getByTestId('verdict')).toHaveText(UNIQUE);
});

test('a plain break, candidates, and "Make it unique" for a pinned target', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  const verdict = page.getByTestId('verdict');
  await clickOn(page, 'r1c1');
  await pressKeys(page, '1', 'ArrowRight', '1');
  await expect(page.getByText('1 repeats in a row.')).toBeVisible();
  await expect(page.getByTestId('breaks')).toBeVisible();
  await button(page, 'Undo last edit').click();
  // Seven cells see the 1, and have three candidates each.
  await expect(page.getByTestId('candidates').locator('text')).toHaveCount(21);

  await page.getByText('Work from a solution').click();
  await button(page, 'Random solved grid').click();
  await expect(page.getByText('Suggestions keep your target.')).toBeVisible();
  const digits = () =>
    page
      .getByTestId('scene')
      .locator('text')
      .evaluateAll((texts) =>
        texts
          .map((text) => ({ digit: text.textContent, box: text.getBoundingClientRect() }))
          .map(({ digit, box }) => `${digit} ${Math.round((box.x + box.width / 2) / 20)}`)
          .sort(),
      );
  const target = await digits();
  // The second press would land on "Cancel", or on the first result.
  await button(page, 'Make it unique').dblclick({ delay: 40 });
  await expect(page.getByText('Choose a result.')).toBeVisible();
  await listed(page, 'Results')
    .filter({ hasText: /\d clues · grade 1/ })
    .last()
    .hover();
  await expect(page.getByTestId('preview')).toBeVisible();
  await expect(verdict).toContainText('exactly 72');
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Use result 1').click();
  await expect(verdict).toHaveText(UNIQUE);
  expect(await digits()).toEqual(target);
  await page.keyboard.press('Control+z');
  await expect(verdict).toContainText('exactly 72');
});

test('"Minimise" leaves every clue needed', async ({ page }) => {
  const clues = [...'1234341221434321'].map((digit, cell) => ({
    kind: 'given',
    cells: [`r${(cell >> 2) + 1}c${(cell & 3) + 1}`],
    value: Number(digit),
  }));
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), clues });
  await expect(listed(page, 'Spare clues')).toHaveCount(16);
  await expect(listed(page, 'Spare clues').last()).toContainText(
    'Not needed by the path either: grade stays 1',
  );
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, 'Minimise').dblclick({ delay: 40 });
  await expect(page.getByText('Choose a result.')).toBeVisible();
  await listed(page, 'Results').first().getByRole('button', { pressed: false }).first().click();
  await expect(page.getByRole('img', { name: 'Result 1' })).toBeInViewport({ ratio: 1 });
  await button(page, 'Use result 1').click();
  await expect(page.getByText('Every clue is needed.')).toBeVisible();
  await expect(page.getByTestId('verdict')).toHaveText(UNIQUE);
});

test('a Kropkiomino sketch is finished as a unique puzzle', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 5), stage: 'sketch' });
  await page.getByLabel('Rank suggestions').selectOption('By count');
  await listed(page, 'Suggestions').filter({ hasText: 'dot' }).first().getByRole('button').click();
  await expect(page.getByTestId('verdict')).toContainText('of this sketch');
  await button(page, 'Finish as a unique puzzle').dblclick({ delay: 40 });
  await button(page, 'Use result 1').click();
  await expect(page.getByTestId('stage')).toHaveText('Final');
  await expect(page.getByTestId('verdict')).toHaveText(UNIQUE);
});

test('the focus stays in the guide when a pressed button goes', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  await page.getByLabel('Steps up to').selectOption('plain rules');
  await page.reload();
  await expect(page.getByLabel('Steps up to')).toHaveValue('rule');
  const givens = page.getByTestId('scene').locator('text');
  const best = listed(page, 'Suggestions').first().getByRole('button');
  await best.press('Enter');
  await expect(givens).toHaveCount(1);
  await expect(best).toBeFocused();
  await pressKeys(page, 'Enter');
  await expect(givens).toHaveCount(2);
  await button(page, 'Make it unique').press('Enter');
  await button(page, 'Use result 1').press('Enter');
  await expect(page.getByTestId('verdict')).toHaveText(UNIQUE);
  await expect(page.getByRole('group', { name: 'Guidance' })).toBeFocused();
});

test('a piece and the target outlast finishing, Play-test and a reload', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 5), stage: 'sketch' });
  await takeTool(page, 'Piece');
  await dragOver(page, 'r1c1', 'r1c3');
  await page.getByText('Work from a solution').click();
  await button(page, 'Random solved grid').click();
  await button(page, 'Finish from this solution').press('Enter');
  await expect(page.getByRole('group', { name: 'Stage' })).toBeFocused();
  await button(page, 'Play-test').click();
  await page.getByRole('timer').waitFor();
  await page.goBack();
  await page.getByTestId('stage').waitFor();
  await page.reload();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-state', 'finished');
  await button(page, 'Back to sketch').click();
  await expect(page.getByText('Suggestions keep your target.')).toBeVisible();
  await button(page, /^Clear \d+ added clues/).click();
  await expect(page.getByTestId('verdict')).toContainText(/at least .* with your assumptions/);
});
