// Times a large library and a long history on the built site, in Chromium, since IndexedDB is most of the cost.
import { chromium, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import example from '../examples/kropkiomino-6x6.json';
import { findChromium } from '../scripts/chromium.js';
import { backupText } from '../src/lib/drafts/backup.ts';
import { type Draft, newDraft, withEdit } from '../src/lib/drafts/draft.ts';
import { rawDraftOf } from '../src/lib/drafts/records.ts';
import { plural } from '../src/lib/english/words.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';

const DRAFTS = 1000;
const EDITS = 10_000;
const RUNS = 5;
const SAVES = 41;

/** Its edits mute and unmute the example's clues in turn. */
function draftWith(id: string, edits: number): Draft {
  const puzzle = { ...parsePuzzle(example), title: id };
  let draft = newDraft({ puzzle, assumptions: [] }, id);
  for (let edit = 1; edit <= edits; edit++) {
    const at = edit % puzzle.clues.length;
    const clues = edit % 2 ? puzzle.clues.with(at, { ...puzzle.clues[at], muted: true }) : puzzle.clues;
    draft = withEdit(draft, `Edit ${edit}`, { puzzle: { ...puzzle, clues }, assumptions: [] });
  }
  return draft;
}

async function report(what: string, runs: number, measure: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  while (times.length < runs) times.push(await measure());
  const median = times.sort((a, b) => a - b)[runs >> 1];
  console.log(`${what.padEnd(56)}${median.toFixed(1).padStart(9)} ms`);
}

/** Acts in the page, and times it there until `done` matches something. */
function timed(page: Page, act: { hash: string } | { title: string }, done: string): Promise<number> {
  return page.evaluate(
    async ([act, done]) => {
      const start = performance.now();
      if ('hash' in act) {
        location.hash = act.hash;
      } else {
        const field = document.querySelector<HTMLInputElement>('header input')!;
        field.value = act.title;
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }
      do {
        await new Promise((resolve) =>
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, {
            subtree: true,
            childList: true,
            attributes: true,
          }),
        );
      } while (!document.querySelector(done));
      return performance.now() - start;
    },
    [act, done] as const,
  );
}

async function measure(page: Page): Promise<void> {
  const histories = { short: 10, long: EDITS };
  const drafts = [
    ...Array.from({ length: DRAFTS - 2 }, (_, index) => draftWith(`draft-${index}`, 10)),
    ...Object.entries(histories).map(([id, edits]) => draftWith(id, edits)),
  ];
  const buffer = Buffer.from(backupText(drafts.map(rawDraftOf), []));
  await report(`Restore a backup of ${DRAFTS} drafts`, 1, async () => {
    const start = performance.now();
    await page
      .locator('footer input[type=file]')
      .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    const outcome = await page.getByText(/^(The backup|Backup restored)/).innerText({ timeout: 120_000 });
    if (!outcome.includes(`${plural(DRAFTS, 'draft')} added`)) throw new Error(outcome);
    return performance.now() - start;
  });

  const [workspace, saved] = ['[data-save-state]', '[data-save-state=saved]'];
  const toLibrary = (): Promise<number> => timed(page, { hash: '' }, 'a[href^="#draft="]');
  await report(`Show the library of ${DRAFTS} drafts`, RUNS, async () => {
    await timed(page, { hash: 'draft=short' }, workspace);
    return toLibrary();
  });
  for (const [id, edits] of Object.entries(histories)) {
    await report(`Open a draft with ${edits} edits`, RUNS, async () => {
      const ms = await timed(page, { hash: `draft=${id}` }, workspace);
      await toLibrary();
      return ms;
    });
    await timed(page, { hash: `draft=${id}` }, workspace);
    let count = 0;
    await report(`From an edit to "Saved", after ${edits} edits`, SAVES, () =>
      timed(page, { title: `Title ${count++}` }, saved),
    );
    await toLibrary();
  }
}

export async function benchDrafts(): Promise<void> {
  const executablePath = findChromium();
  if (!existsSync('dist/site') || !executablePath) {
    throw new Error('The benchmark of drafts needs the built site and Chromium: "npm test" gets both.');
  }
  const studio = spawn(process.execPath, ['dist/cli/omino.js', 'studio', '--port', '0']);
  try {
    const [greeting] = await once(studio.stdout, 'data');
    // With a profile on disk: a throwaway context would keep IndexedDB in memory.
    const browser = await chromium.launchPersistentContext('', { executablePath, serviceWorkers: 'block' });
    const page = await browser.newPage();
    await page.goto(/http:\S+/.exec(greeting)![0]);
    await measure(page).finally(() => browser.close());
  } finally {
    studio.kill();
  }
}
