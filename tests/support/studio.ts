import { test as base, expect, type Page } from '@playwright/test';
import { writeStudioLink } from '../../src/lib/formats/omino/link.ts';
import type { Puzzle } from '../../src/lib/puzzle/puzzle.ts';

export { expect };

/** Playwright's `test`, failing on any uncaught error or breach of the content policy in any of its pages. */
export const test = base.extend<{ pageErrors: string[] }>({
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const emptyPuzzle = (ruleset = 'classic', size = 9): Puzzle => ({
  format: 'omino/1',
  size,
  ruleset,
  clues: [],
});

/** Opens a puzzle as a new draft, through a studio link, and waits until it is saved. */
export async function openPuzzle(page: Page, puzzle: Puzzle): Promise<void> {
  await page.goto(writeStudioLink('./', puzzle));
  await page.waitForURL(/#draft=/);
  await untilSaved(page);
}

export async function untilSaved(page: Page): Promise<void> {
  await expect(page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'saved');
}

/** The path of the file that an action downloads. */
export async function downloadOf(page: Page, action: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download.path();
}
