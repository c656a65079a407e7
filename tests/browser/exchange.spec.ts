import type { Download, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readPuzzle } from '../../src/lib/formats/read.ts';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import { writePuzzle } from '../../src/lib/formats/write.ts';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, takeTool } from '../support/grid.ts';
import { briefs, LAYLA, sudokuPadLink } from '../support/links.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const notesOf = (page: Page) => page.getByRole('region', { name: 'What the count leaves out or guesses' });

async function paste(page: Page, text: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

async function downloadBy(page: Page, name: string): Promise<Download> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download;
}

async function openLibrary(page: Page) {
  await page.goto('./');
  await expect(button(page, 'Open…')).toBeVisible();
}

test('a unique puzzle goes out as links, pictures and a printed page', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPuzzle(page, { ...LAYLA, notes: 'My secret' });
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog).toContainText('Proved unique');
  await expect(dialog).toContainText('Drawn, but not enforced: Star ×13.');
  expect(await seriousViolations(page)).toEqual([]);

  for (const name of ['SudokuPad', 'f-puzzles', 'Penpa+']) {
    await dialog.getByRole('tab', { name }).click();
    const { solution, ...puzzle } = readPuzzle(await dialog.getByLabel(`${name} link`).inputValue());
    expect([puzzle, solution?.slice(0, 9).join('')]).toEqual([LAYLA, '245796813']);
  }
  await dialog.getByRole('checkbox', { name: /Include the solution/ }).uncheck();
  await button(page, 'Copy link').click();
  const link = writePuzzle(LAYLA, 'penpa');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(dialog.getByRole('link', { name: 'Open' })).toHaveAttribute('href', link);
  expect(readFileSync(await (await downloadBy(page, 'Download')).path(), 'utf8')).toBe(`${link}\n`);

  await dialog.getByRole('tab', { name: 'Studio link' }).click();
  const forTester = await dialog.getByRole('textbox', { name: 'Studio link' }).inputValue();
  expect([forTester.includes('#play='), readPuzzle(forTester)]).toEqual([true, LAYLA]);

  await dialog.getByRole('tab', { name: 'Pictures' }).click();
  const png = await downloadBy(page, 'Solution as PNG');
  expect(png.suggestedFilename()).toBe('Pentominoku for Layla (solution).png');
  expect(readFileSync(await png.path()).toString('latin1', 1, 4)).toBe('PNG');
  expect(readFileSync(await (await downloadBy(page, 'Shapes as SVG')).path(), 'utf8')).toContain('F = 6');

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.print-sheet')).toBeVisible();
  await expect(page.locator('.print-sheet')).toContainText('by ibn Muhyiddin');
  await expect(dialog).toBeHidden();
});

test('the export warns of a sketch and of several solutions, and sets up no answer check', async ({
  page,
}) => {
  await openPuzzle(page, { ...emptyPuzzle('kropkiomino', 4), stage: 'sketch' });
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('still a sketch');
  await expect(page.getByRole('dialog')).toContainText("A tester's link plays it as a sketch");
  await page.keyboard.press('Escape');

  await paste(page, '.'.repeat(16));
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('Not proved unique: exactly 288 solutions.');
  expect(readPuzzle(await page.getByLabel('SudokuPad link').inputValue()).solution).toBeUndefined();
});

test('a pasted link makes a new draft, whose guesses and drawings can be corrected', async ({ page }) => {
  await openPuzzle(page, emptyPuzzle('classic', 4));
  const first = page.url();
  const lines = [
    {
      wayPoints: [
        [0.5, 0.5],
        [0.5, 2.5],
      ],
      color: '#D23BE7',
      thickness: 12,
    },
  ];
  const overlays = [{ center: [3.5, 3.5], width: 0.2, height: 0.2, text: '<b>hi</b>' }];
  await paste(page, `<${sudokuPadLink({ lines, overlays, metadata: { title: 'Pasted' } }, 4)}>`);
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Pasted');
  expect(page.url()).not.toBe(first);
  await expect(page.getByRole('application')).toContainText('<b>hi</b>');
  await expect(notesOf(page)).toContainText('1 drawing is not in the count.');
  await expect(notesOf(page)).toContainText('Renban');

  await button(page, 'Review').click();
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Change every Renban').click();
  await page.getByRole('menuitem', { name: 'Keep as a drawing only' }).click();
  await expect(notesOf(page)).toContainText('2 drawings are not in the count.');
  await button(page, 'Change every Line').click();
  await page.getByRole('menuitem', { name: 'Count as Thermometer, from the other end' }).click();
  await button(page, 'Close').click();

  await button(page, 'Export').click();
  expect(briefs(readPuzzle(await page.getByLabel('SudokuPad link').inputValue()))).toContain(
    'thermometer r1c3 r1c2 r1c1',
  );
});

test('a dropped file of drawn stars can be read as Pentominoku', async ({ page }) => {
  const overlays = LAYLA.clues.map(({ cells: [[, row, , column]] }) => ({
    center: [+row - 0.5, +column - 0.5],
    text: '★',
  }));
  const regions = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((box, _, all) =>
    all.map((place) => [box - (box % 3) + Math.floor(place / 3), 3 * (box % 3) + (place % 3)]),
  );
  await openLibrary(page);
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'layla.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    sudokuPadLink({ overlays, regions, metadata: { title: 'A Pentominoku' } }, 9),
  );
  await expect(notesOf(page)).toContainText('13 drawings are not in the count.');
  await button(page, 'Read as Pentominoku').click();
  await button(page, 'Review').click();
  await button(page, 'Confirm all guesses').click();
  await button(page, 'Close').click();
  await expect(notesOf(page)).toBeHidden();
  await button(page, 'Export').click();
  await expect(page.getByRole('checkbox', { name: /Include the solution/ })).toBeChecked();
});

test('a picked clue can become a drawing, and a clue again', async ({ page }) => {
  await openPuzzle(page, { ...emptyPuzzle('classic', 4), clues: [{ kind: 'odd', cells: ['r2c2'] }] });
  await takeTool(page, 'Pick a clue');
  for (const [choice, notes] of [
    ['Keep as a drawing only', 1],
    ['Count as Odd', 0],
  ] as const) {
    await clickOn(page, 'r4c4', 'r2c2');
    await button(page, 'Change this clue').click();
    await page.getByRole('menuitem', { name: choice }).click();
    await expect(notesOf(page)).toHaveCount(notes);
  }
});

test("a pasted tester's link opens in play-test, not as a draft", async ({ page }) => {
  await openLibrary(page);
  await paste(page, writeStudioLink('http://localhost/elsewhere/', LAYLA, { play: true }));
  await expect(page).toHaveURL(/#play=/);
  await expect(page).toHaveTitle(/Layla/);
  await expect(button(page, 'Export')).toBeHidden();
});

test('the Open dialog names what is wrong, and looks a short id up only when asked', async ({ page }) => {
  // Stands in for the network, so that no request is made at all.
  await page.addInitScript(
    (answer) => {
      const asked: string[] = [];
      const local = fetch;
      Object.assign(window, { asked });
      window.fetch = async (address, options) => {
        if (!`${address}`.startsWith('https:')) return local(address, options);
        return asked.push(`${address}`) > 1 ? new Response(answer) : new Response('', { status: 503 });
      };
    },
    writePuzzle(LAYLA, 'sudokupad').replace('https://sudokupad.app/', ''),
  );
  await openLibrary(page);
  await button(page, 'Open…').click();
  const dialog = page.getByRole('dialog', { name: 'Open a puzzle' });
  await dialog.getByRole('textbox').fill(writePuzzle(LAYLA, 'f-puzzles').slice(0, 300));
  await expect(dialog).toContainText('it is cut off');
  await expect(button(page, 'Open as a new draft')).toBeDisabled();
  expect(await seriousViolations(page)).toEqual([]);

  await dialog.getByRole('textbox').fill('https://sudokupad.app/ab12cd34ef');
  await expect(dialog).toContainText('This is a short link');
  expect(await page.evaluate('asked')).toEqual([]);
  await button(page, 'Ask SudokuPad').click();
  await expect(dialog).toContainText('Ask the setter for the long link');
  await button(page, 'Ask SudokuPad').click();
  await button(page, 'Open as a new draft').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue(LAYLA.title!);
});
