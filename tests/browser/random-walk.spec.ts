// OMINO_SEED picks another walk. The solver's timing decides which controls are on offer, so a seed does not always
// take the same way: a failure therefore lists the last actions.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../src/lib/engine/random.ts';
import type { Puzzle } from '../../src/lib/puzzle/puzzle.ts';
import { judgeVerdict } from '../support/fresh-count.ts';
import { look, sightBeforeReload, storedPicture, watchScreen } from '../support/screen.ts';
import { emptyPuzzle, expect, openPuzzle, test } from '../support/studio.ts';
import { classicWith, formulaKind } from '../support/kinds.ts';
import { Walker } from '../support/walker.ts';

const SEED = Number(process.env.OMINO_SEED ?? 1);
/** The full walk is OMINO_ACTIONS=2000, for which CI has no time. */
const ACTIONS = Number(process.env.OMINO_ACTIONS ?? 588);
const RELOAD_EVERY = 90;

const example = (name: string): Puzzle => JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));
/** Few enough solutions that each count ends, and is kept for the next edit to filter. */
const THERMOMETER: Puzzle = {
  ...emptyPuzzle('classic', 4),
  clues: [
    { kind: 'given', cells: ['r1c4'], value: 4 },
    { kind: 'given', cells: ['r3c3'], value: 1 },
    { kind: 'slow-thermometer', cells: ['r2c3', 'r3c2'] },
  ],
};
const FORMULAS: Puzzle = {
  ...emptyPuzzle('classic', 4),
  ruleset: classicWith(
    formulaKind({ place: 'point', allGiven: true }),
    formulaKind({ kind: 'my-cage', name: 'My cage', place: 'area', printed: 'optional-number' }),
  ),
  clues: [{ kind: 'my-kind', cells: ['r1c1', 'r1c2'] }],
};
const DESKTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844 };

/**
 * The walk is set down afresh at each of these, so that it cannot spend itself in one corner.
 * `by` is the button that leads there from the workspace.
 */
const STARTS = [
  { puzzle: emptyPuzzle('classic', 6), viewport: DESKTOP, by: 'Library' },
  { puzzle: example('kropkiomino-6x6'), viewport: DESKTOP, by: 'Play-test' },
  { puzzle: example('pentominoku-for-layla'), viewport: DESKTOP },
  { puzzle: { ...emptyPuzzle('kropkiomino', 5), stage: 'sketch' as const }, viewport: DESKTOP },
  { puzzle: THERMOMETER, viewport: DESKTOP },
  { puzzle: emptyPuzzle('classic', 4), viewport: PHONE },
  { puzzle: FORMULAS, viewport: DESKTOP, by: 'Change the rule of My kind' },
];

test(`${ACTIONS} random actions raise no error, what is saved is what is on screen, and its count is right @long`, async ({
  page,
  pageErrors,
}) => {
  test.setTimeout(1_800_000);
  const random = new Random(SEED);
  const walker = new Walker(page, random);
  const trail: string[] = [];
  const visits: Record<string, number> = {};
  const works = new Set<string>();
  page.on('filechooser', () => trail.push('(a file is asked for)'));
  page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
  await watchScreen(page);

  const story = () => `Seed ${SEED}, after:\n${trail.slice(-30).join('\n')}\n`;
  /** Most actions change nothing, and what agreed once need not be drawn again. */
  let agreed: unknown;
  async function settled() {
    // A dialog that is still being fetched would cover the page in the middle of the next action.
    await expect(page.locator('[data-loading]'), story()).toHaveCount(0);
    let seen = await look(page).catch((error) => Promise.reject(new Error(story() + error.message)));
    // The solver may have made an edit of its own between the two readings.
    if (!isDeepStrictEqual(seen, agreed) && !isDeepStrictEqual(seen.picture, storedPicture(seen))) {
      await expect(async () => {
        seen = await look(page);
        expect(seen.picture).toEqual(storedPicture(seen));
      }, story()).toPass({ timeout: 30_000, intervals: [20, 100, 1000] });
    }
    if (pageErrors.length) expect.soft(pageErrors.splice(0), story()).toEqual([]);
    agreed = seen;
    return seen;
  }

  const judged = new Map<string, string>();
  async function checkVerdict(seen: Awaited<ReturnType<typeof look>>) {
    // Most small puzzles are counted in a moment, and a finished count says the most.
    if (seen.verdict?.state === 'counting' && seen.work?.puzzle.size === 4) {
      await page
        .waitForSelector('[data-testid=verdict]:not([data-state=counting])', { timeout: 300 })
        .catch(() => {});
      seen = await settled();
    }
    const { verdict, work } = seen;
    if (!verdict || !work) return;
    const key = JSON.stringify([work, verdict.assuming, verdict.state === 'counting' || verdict]);
    if (judged.has(key)) return;
    const judgement = judgeVerdict(verdict, work);
    expect(judgement, story() + JSON.stringify(work)).not.toMatchObject({ is: 'wrong' });
    judged.set(key, judgement.is);
  }

  for (const [leg, { puzzle, viewport, by }] of STARTS.entries()) {
    await page.setViewportSize(viewport);
    await page.goto('about:blank');
    await openPuzzle(page, puzzle);
    if (by) await page.getByRole('button', { name: by }).click();
    let seen = await settled();
    for (let step = 0; step < ACTIONS / STARTS.length; step++) {
      const where = seen.covered ? 'dialog' : seen.screen;
      visits[where] = (visits[where] ?? 0) + 1;
      trail.push(`${leg}.${step} ${where}: ${await walker.act(seen)}`);
      // Straight after the action, with no time given to save it.
      const reloads = random.below(RELOAD_EVERY) === 0;
      if (reloads) await page.reload().then(() => trail.push('reload'));
      const before = seen;
      seen = await settled();
      works.add(JSON.stringify(seen.work));

      const left = reloads ? await sightBeforeReload(page) : undefined;
      if (left?.screen === seen.screen) expect(seen.picture, story()).toEqual(left.picture);
      if (before.screen === 'play' && seen.screen === 'play') expect(seen.work, story()).toEqual(before.work);
      await checkVerdict(seen);
    }
  }

  test.info().annotations.push({ type: 'actions by screen', description: JSON.stringify(visits) });
  expect(Object.keys(visits)).toEqual(expect.arrayContaining(['workspace', 'dialog', 'play', 'library']));
  const exact = [...judged.values()].filter((is) => is === 'exact').length;
  test
    .info()
    .annotations.push({ type: 'exact verdicts confirmed', description: `${exact} of ${judged.size}` });
  expect(exact).toBeGreaterThan(20);
  for (const deed of ['reverse ', 'keep a snapshot', 'return to a snapshot'])
    expect(trail.join('\n')).toContain(deed);
  expect(works.size).toBeGreaterThan(50);
});
