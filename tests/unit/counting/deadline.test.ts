import { afterEach, expect, test, vi } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { count } from '$lib/counting/count.ts';
import { buildingUntil } from '$lib/engine/deadline.ts';
import { reportPath } from '$lib/path-report.ts';
import { Board } from '$lib/rules/board.ts';
import { analyse } from '$lib/threads/analyse.ts';
import { JobRunner } from '$lib/threads/job-runner.ts';
import { Pool } from '$lib/threads/pool.ts';
import { countInPool, SharedCount } from '$lib/threads/shared-count.ts';
import { connectHere } from '$lib/threads/thread.ts';
import { example, layla, localPool } from '../../support/boards.ts';
import { boardOf } from '../../support/clue-boards.ts';

afterEach(() => void vi.restoreAllMocks());

/** Each look at the clock takes this long. */
function slowClock(ms: number) {
  let now = 0;
  return vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
}

const NOTHING_KNOWN = { solutions: 0, exact: false, first: null };

test('a count that runs out of time while building says nothing, and stops building', () => {
  const clock = slowClock(10);
  expect(count(layla(13), { timeoutMs: 25 })).toMatchObject(NOTHING_KNOWN);
  expect(clock.mock.calls.length).toBeLessThan(8);
});

test('a build that is cut short anywhere leaves nothing behind that changes the next', () => {
  const board = new Board(example('cave-6x6'));
  slowClock(1);
  let cuts = 0;
  while (!buildingUntil(performance.now() + 1.5 ** cuts, () => compile(board))) cuts++;
  expect(cuts).toBeGreaterThan(3);
  expect(count(board)).toMatchObject({ solutions: 1, exact: true });
});

test('the earlier of two deadlines ends the work that it was set on', () => {
  const build = () => compile(layla(13));
  expect(buildingUntil(0, () => [buildingUntil(Infinity, build)])).toBeUndefined();
  expect(buildingUntil(Infinity, () => [buildingUntil(0, build)])).toEqual([undefined]);
  expect(build()).toBeDefined();
});

test('a job that passes its deadline while building gives no report', () => {
  const start = { name: 'list', input: { puzzle: layla(13).puzzle } } as const;
  const request = { id: 1, start, order: { most: 2, spelled: 2 }, ms: 20, msLeft: -1 };
  expect(new JobRunner().advance(request)).toBeUndefined();
});

test('a time-out does not wait for a worker that is building', async () => {
  const runner = { advance: () => new Promise(() => {}), drop() {} };
  const pool = new Pool(2, () => ({ runner, terminate() {} }));
  expect(await countInPool(pool, layla(13), { timeoutMs: 5 })).toMatchObject(NOTHING_KNOWN);
  expect(await analyse(pool, layla(13), 5)).toMatchObject({ count: NOTHING_KNOWN, complete: false });
  pool.close();
});

test('an analysis on the calling thread gives up its build', async () => {
  const analysis = await analyse(localPool(1), layla(13), 0.01);
  expect(analysis).toEqual({ count: expect.objectContaining(NOTHING_KNOWN), complete: false });
});

test('stopping a count ends a worker that is building, and the count can go on', async () => {
  const ended: boolean[] = [];
  const pool = new Pool(1, (onCrash) => {
    const index = ended.push(false) - 1;
    const stuck = { advance: () => new Promise(() => {}), drop() {} };
    return { runner: index ? connectHere(onCrash).runner : stuck, terminate: () => (ended[index] = true) };
  });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const shared = new SharedCount(pool, boardOf(4));
  const running = shared.run();
  shared.stop();
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  expect(await running).toMatchObject(NOTHING_KNOWN);
  expect(ended).toEqual([true, false]);
  expect(await shared.run()).toMatchObject({ solutions: 288, exact: true });
});

test('a path whose rules cannot be stated in time has no steps and no grade', () => {
  slowClock(10_000);
  const { path, report } = reportPath(layla(13), 1);
  expect(path.ending).toBe('timeout');
  expect(report).toMatchObject({ start: '.'.repeat(81), steps: [], complete: false, grade: null });
});
