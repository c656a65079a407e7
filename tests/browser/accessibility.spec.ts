// Every screen and dialog, in both themes. Each test also fails if a request leaves the page.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import type { Clue, Puzzle } from '../../src/lib/puzzle/puzzle.ts';
import { seriousViolations } from '../support/axe.ts';
import { clickOn, gridOf, pressKeys, takeTool } from '../support/grid.ts';
import { LAYLA, sudokuPadLink } from '../support/links.ts';
import { test as base, emptyPuzzle, expect, openPuzzle } from '../support/studio.ts';

const test = base.extend<{ audit: (what: string) => Promise<void> }>({
  async audit({ page, context, baseURL }, use) {
    const outside: string[] = [];
    await context.route(
      ({ href, protocol }) => protocol.startsWith('http') && !href.startsWith(baseURL!),
      (route) => (outside.push(route.request().url()), route.abort()),
    );
    await use(async (what) => {
      for (const colorScheme of ['light', 'dark'] as const) {
        // Without motion, so that no colour is measured halfway through a fade.
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        expect.soft(await seriousViolations(page), `${what}, ${colorScheme}`).toEqual([]);
      }
    });
    expect(outside).toEqual([]);
  },
});

const KROPKIOMINO: Puzzle = JSON.parse(readFileSync('examples/kropkiomino-6x6.json', 'utf8'));

const given = (cell: string, value: number): Clue => ({ kind: 'given', cells: [cell], value });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function openDialog(page: Page, opener: string | RegExp): Promise<void> {
  await button(page, opener).click();
  await page.getByRole('dialog').waitFor();
}

async function closeDialog(page: Page): Promise<void> {
  await button(page, 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('the library', async ({ page, audit }) => {
  await page.goto('./#draft=elsewhere');
  await page.getByText('by ibn Muhyiddin').waitFor();
  await audit('a first visit, with an error message');
  await button(page, 'Dismiss').click();
  await openDialog(page, 'Invent a ruleset');
  await audit('inventing a ruleset');
  await closeDialog(page);

  await openPuzzle(page, { ...emptyPuzzle('classic', 4), title: 'Mine' });
  await button(page, 'Library').click();
  await button(page, 'Actions for Mine').click();
  await page.getByRole('menu').waitFor();
  await audit("the drafts, with one's menu open");
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByRole('dialog').waitFor();
  await audit('renaming');
  await closeDialog(page);
  await button(page, 'Actions for Mine').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await openDialog(page, 'Bin (1)');
  await audit('the bin');
});

test('opening a link', async ({ page, audit }) => {
  const overlays = [{ center: [3.5, 3.5], width: 0.2, height: 0.2, text: 'hi' }];
  await page.goto('./');
  await openDialog(page, 'Open…');
  await page.getByRole('dialog').getByRole('textbox').fill('https://sudokupad.app/ab12cd34ef');
  await audit('a short link, which is not looked up unasked');
  await page.getByRole('dialog').getByRole('textbox').fill(sudokuPadLink({ overlays }, 4));
  await audit('the preview of a link');
  await button(page, 'Open as a new draft').click();
  await button(page, 'Review').waitFor();
  await audit('the notes on an import');
  await openDialog(page, 'Review');
  await audit('the review of drawings');
});

test('the workspace', async ({ page, audit }) => {
  await openPuzzle(page, {
    ...emptyPuzzle('classic', 4),
    clues: [given('r1c1', 1), { ...given('r4c4', 2), muted: true }],
  });
  await page.getByRole('list', { name: 'Suggestions' }).waitFor();
  await button(page, 'Show solution').click();
  await audit('suggestions, a solution and a muted clue');
  await clickOn(page, 'r1c2');
  await pressKeys(page, '1');
  await page.getByRole('list', { name: 'Clashing clues' }).waitFor();
  await audit('a clash');

  await takeTool(page, 'Killer cage');
  await clickOn(page, 'r3c3');
  await page.getByRole('tab', { name: 'Details' }).click();
  await audit('the details, and a clue in hand');
  await page.getByRole('tab', { name: 'History' }).click();
  await button(page, 'Keep a snapshot').click();
  await button(page, 'Undo').click();
  await audit('the history');

  for (const opener of [/^All clues/, 'Keyboard shortcuts']) {
    await openDialog(page, opener);
    await audit(`${opener}`);
    await closeDialog(page);
  }
});

test('a unique puzzle and its export', async ({ page, audit }) => {
  await openPuzzle(page, LAYLA);
  await page.getByRole('list', { name: 'Spare clues' }).waitFor();
  await audit('spare clues');
  await openDialog(page, 'Export');
  for (const tab of await page.getByRole('dialog').getByRole('tab').all()) {
    await tab.click();
    await audit(`exporting to ${await tab.innerText()}`);
  }
});

test('a sketch and its ruleset', async ({ page, audit }) => {
  await openPuzzle(page, { ...KROPKIOMINO, stage: 'sketch' });
  await expect(page.getByTestId('verdict')).not.toContainText('searching');
  await audit('a sketch');
  await openDialog(page, 'Ruleset');
  await button(page, 'Name some shapes').click();
  await audit('the ruleset editor, picking shapes');
  await button(page, 'Start from…').click();
  await audit('the rulesets to start from');
  await button(page, 'Start from…').click();
  await page.getByLabel('Coverage').selectOption('none');
  await button(page, 'Apply to this puzzle').click();
  await button(page, 'Back to the rules').waitFor();
  await audit('what a change of rules costs');
});

test('the play-test', async ({ page, audit }) => {
  await page.goto(writeStudioLink('./', LAYLA, { play: true }));
  await expect(gridOf(page)).toBeFocused();
  await pressKeys(page, ...'dd5d5vk');
  await audit('a failed check, and the colours');
  await openDialog(page, 'Restart');
  await audit('restarting');
  await closeDialog(page);
  await button(page, 'Pause').click();
  await audit('a pause');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the workspace, its menu and the play-test', async ({ page, audit }) => {
    await openPuzzle(page, KROPKIOMINO);
    await audit('the workspace');
    await button(page, 'More').tap();
    await page.getByRole('menu').waitFor();
    await audit('the menu');
    await page.getByRole('menuitem', { name: 'Play-test' }).tap();
    await page.getByRole('timer').waitFor();
    await audit('the play-test');
  });
});
