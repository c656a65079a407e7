import type { Page } from '@playwright/test';
import { count } from '../../src/lib/counting/count.ts';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { seriousViolations } from '../support/axe.ts';
import { dragOver, takeTool } from '../support/grid.ts';
import { LAYLA } from '../support/links.ts';
import { emptyPuzzle, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const answer = (page: Page) => page.getByTestId('trial');
const verdict = (page: Page) => page.getByTestId('verdict');

async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

async function invent(page: Page) {
  await page.goto('./');
  await press(page, 'Invent a ruleset');
}

/** The puzzle as its studio link holds it. */
async function exported(page: Page) {
  await press(page, 'Export');
  await page.getByRole('tab', { name: 'Studio link' }).click();
  const link = await page.getByRole('textbox', { name: 'Studio link' }).inputValue();
  await press(page, 'Close');
  return readPuzzle(link);
}

test('a ruleset is invented, set to a unique puzzle and exported', async ({ page }) => {
  await invent(page);
  await page.getByLabel('Name of the ruleset').fill('Tetrosums');
  await page.getByLabel('Grid size').selectOption('6×6');
  await press(page, '4 cells', 'Add: No repeats', 'Add: Printed sum', 'Add: How many in a tile');
  await expect(answer(page)).toHaveText('A grid exists');
  await expect(page.getByRole('img', { name: 'An example grid' })).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, 'Start a puzzle');
  await expect(page.getByTestId('stage')).toHaveText('Sketch');
  await expect(page.getByRole('navigation', { name: 'Tools' })).toContainText('Sum clue');
  await page.getByText('Work from a solution').click();
  await press(page, 'Random solved grid', 'Finish from this solution');
  await expect(page.getByTestId('stage')).toHaveText('Final');
  await press(page, 'Make it unique', 'Use result 1');
  await expect(verdict(page)).toHaveText(/^\s*unique/i);

  await press(page, 'Export');
  await expect(page.getByRole('dialog')).toContainText('Proved unique');
  for (const name of ['SudokuPad', 'f-puzzles', 'Penpa+']) {
    await page.getByRole('tab', { name }).click();
    const puzzle = readPuzzle(await page.getByLabel(`${name} link`).inputValue());
    expect(puzzle.ruleset).toEqual({
      name: 'Tetrosums',
      boxes: true,
      tiling: {
        catalogue: { family: 'any', sizes: [4] },
        rules: [{ rule: 'no-repeats' }, { rule: 'marker-count', markers: ['tile-sum'], least: 1, most: 1 }],
        markers: [{ kind: 'tile-sum', name: 'Sum clue', look: 'label', reads: 'printed', gives: 'sum' }],
      },
    });
    // A sum says nothing of a tile's outline, so the guide may have added walls as well as givens.
    expect(
      puzzle.clues.map(({ kind }) => kind).filter((kind) => kind !== 'given' && kind !== 'wall'),
    ).toEqual(Array(9).fill('tile-sum'));
    expect(count(new Board(puzzle))).toMatchObject({
      solutions: 1,
      exact: true,
      first: { digits: puzzle.solution },
    });
  }
});

test('bad areas, contradictions, impossible rules and too large a search are told apart', async ({
  page,
}) => {
  await invent(page);
  await press(page, '5 cells');
  await expect(answer(page)).toContainText('cannot add up to 36 cells');
  await expect(button(page, 'Start a puzzle')).toBeDisabled();
  await press(page, 'r1c1');
  await expect(answer(page)).toHaveText('A grid exists');

  await press(page, 'Add: Sum');
  await page.getByLabel('Which number').selectOption('number');
  await expect(answer(page)).toContainText('only picked shapes have numbers');
  await page.getByLabel('Test of the sum').selectOption('equal');
  await page.getByLabel('Which number').selectOption('constant');
  await page.getByLabel('The number', { exact: true }).fill('x');
  await expect(page.getByRole('alert')).toHaveText('A whole number from 1 to 256.');
  await page.getByLabel('The number', { exact: true }).fill('4');
  await expect(answer(page)).toContainText('No grid satisfies these rules');
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, 'Discard changes', '15 cells', '16 cells');
  await page.getByLabel('Grid size').selectOption('16');
  await page.getByLabel('Family of shapes').selectOption('symmetric');
  await expect(answer(page)).toContainText('too many placements');
});

test('a search without an answer claims none, and a crash is not taken for one', async ({
  page,
  context,
}) => {
  let code = '';
  await context.route(/\/solver[^/]*$/, (route) =>
    route.request().url().includes('workers/')
      ? route.fulfill({ contentType: 'text/javascript', body: code })
      : route.continue(),
  );
  await invent(page);
  await press(page, 'Stop');
  await expect(answer(page)).toContainText('Not known');
  await press(page, 'Keep looking');
  await expect(answer(page)).toContainText('Still looking');

  code = 'throw new Error("out of memory")';
  await page.reload();
  await press(page, 'Invent a ruleset');
  await expect(answer(page)).toContainText(/The solver gave up.*may be too large/s);
});

test('shapes are picked and drawn, and every other part reaches the file', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 800, height: 900 });
  await invent(page);
  await page.getByLabel('Boxes').selectOption('none');
  await page.getByLabel('Coverage').selectOption('partial');
  await page.getByLabel('Family of shapes').selectOption('listed');
  await press(page, 'Shape T', 'Draw');
  await group(page, 'Cells of a new shape').getByLabel('r1c1').focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await press(page, 'Add this shape');
  await group(page, 'Shape T').getByLabel('Number').fill('3');
  await group(page, 'Shape 3a').getByLabel('Least uses').fill('2');
  await page.getByLabel('Most uses of each shape').fill('4');
  await page.getByLabel('Same shape').selectOption('rotation');
  await press(page, 'Add: Repeated digit', 'Add: No touching', 'Add: Other marker', 'Add: Other pair clue');
  await page.getByLabel('Shapes it applies to').selectOption('some');
  await page.getByLabel('Marker it applies to').selectOption('marker');
  await page.getByLabel('Which digit').selectOption('number');
  await group(page, 'Shape T').getByLabel('Name').fill('Tee');
  await page.getByLabel('What it gives').selectOption('seen');
  await page.getByLabel('Place').selectOption('first');
  await page.getByLabel('What it asks between tiles').selectOption('never');
  await page.getByLabel('Measure inside a tile').selectOption('sum');
  await page.getByLabel('Amount inside a tile').fill('7');
  await page.getByLabel('All are given').check();
  await expect(answer(page)).toHaveText('A grid exists');
  await expect(answer(page)).toBeInViewport();
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, 'Start a puzzle');
  expect((await exported(page)).ruleset).toEqual({
    name: 'My ruleset',
    boxes: false,
    tiling: {
      partial: true,
      catalogue: {
        family: 'listed',
        most: 4,
        sameUnder: 'rotation',
        shapes: [
          { name: 'Tee', picture: 'XXX/.X.', number: 3 },
          { name: '3a', picture: 'XX/.X', least: 2 },
        ],
      },
      rules: [
        { rule: 'occurs', digit: 'number', times: 1, shapes: ['Tee'], marker: 'marker' },
        { rule: 'no-touching', same: 'shape' },
      ],
      markers: [
        { kind: 'marker', name: 'Diamond', look: 'diamond', reads: 'digit', gives: 'seen', first: true },
      ],
      pairs: [
        {
          kind: 'pair',
          name: 'Grey tile dot',
          look: 'grey-dot',
          inside: { of: 'sum', is: 'exactly', value: 7 },
          across: 'never',
          allGiven: true,
        },
      ],
    },
  });
});

test('changes outlast closing and reloading, name the clues that go, and undo as one', async ({ page }) => {
  await openPuzzle(page, LAYLA);
  await press(page, 'Ruleset', 'r5c5', 'r1c1');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Your changes to the ruleset are not applied.')).toBeVisible();
  await page.reload();
  await press(page, 'Ruleset');
  await expect(page.getByLabel('Name of the ruleset')).toHaveValue('Pentominoku variant');

  await press(page, 'Apply to this puzzle');
  await expect(page.getByRole('dialog')).toContainText('Star r1c1');
  await press(page, 'Remove them and apply');
  await untilSaved(page);
  expect(await exported(page)).toMatchObject({
    ruleset: { tiling: { holes: ['r1c1'] } },
    clues: LAYLA.clues.slice(1),
  });
  await press(page, 'Undo');
  expect(await exported(page)).toEqual(LAYLA);
  await press(page, 'Ruleset');
  await expect(button(page, 'Apply to this puzzle')).toBeDisabled();
});

test('rulesets are kept, renamed, deleted and brought back', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 6));
  await press(page, 'Ruleset', 'Start from…', 'Start from Shikaku sudoku', 'Add: No touching');
  await press(page, 'Keep', 'Kept', 'Add: Sum', 'Keep as new', 'Kept');
  await expect(page.getByLabel('Name of the ruleset')).toHaveValue('Shikaku sudoku variant 2');
  await press(page, 'Discard changes', 'Close', 'Library', 'Rename Shikaku sudoku variant');
  await page.getByLabel('New name').fill('Patchwork');
  await page.keyboard.press('Enter');
  await press(page, 'Delete Patchwork');
  await expect(button(page, 'New Patchwork')).toBeHidden();
  await press(page, 'Undo');
  await expect(button(page, 'New Patchwork')).toBeVisible();
  await page.reload();
  await press(page, 'New Patchwork');
  expect(await exported(page)).toMatchObject({
    size: 6,
    ruleset: { name: 'Patchwork', tiling: { catalogue: { family: 'rectangles' } } },
  });
});

test('counting arrows are added to a ruleset and drawn on the grid', async ({ page }) => {
  await invent(page);
  await page.getByLabel('Grid size').selectOption('4×4');
  await press(page, '4 cells', 'Add: Counting arrows');
  await expect(answer(page)).toHaveText('A grid exists');
  await press(page, 'Start a puzzle');
  await takeTool(page, 'Arrow cell');
  await dragOver(page, 'r2c2', 'r2c3');
  await dragOver(page, 'r2c2', 'r3c2');
  await dragOver(page, 'r2c2', 'r1c1');
  await expect(page.getByText('Its arrows must point along its row or column.').first()).toBeVisible();
  expect((await exported(page)).clues).toEqual([
    {
      kind: 'arrow-cell',
      cells: ['r2c2'],
      lines: [
        ['r2c2', 'r2c3'],
        ['r2c2', 'r3c2'],
      ],
    },
  ]);
});
