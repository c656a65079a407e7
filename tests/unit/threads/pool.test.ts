import { afterEach, expect, test, vi } from 'vitest';
import { countInPool } from '../../../src/lib/threads/shared-count.ts';
import { JobGroup } from '../../../src/lib/threads/job-group.ts';
import { Pool } from '../../../src/lib/threads/pool.ts';
import { connectHere, WorkerLost } from '../../../src/lib/threads/thread.ts';
import { InputError } from '../../../src/lib/puzzle/input-error.ts';
import { boardOf } from '../../support/clue-boards.ts';

afterEach(() => void vi.useRealTimers());

/** A pool of one, whose workers can be made to hang or crash. */
function frailPool() {
  const workers: { hangs: boolean; ended: boolean; slices: number; crash(cause: string): void }[] = [];
  const pool = new Pool(1, (crash) => {
    const { runner } = connectHere(crash);
    const worker = { hangs: false, ended: false, slices: 0, crash };
    workers.push(worker);
    const advance = (request) => (
      worker.slices++,
      worker.hangs ? new Promise(() => {}) : runner.advance(request)
    );
    return { runner: { ...runner, advance }, terminate: () => (worker.ended = true) };
  });
  return { pool, workers };
}

test('a crashed worker fails its jobs and is replaced', async () => {
  const { pool, workers } = frailPool();
  const counting = countInPool(pool, boardOf(9), { limit: Infinity });
  workers[0].crash('out of memory');
  await expect(counting).rejects.toThrow(new WorkerLost('The solver crashed (out of memory).'));
  expect((await countInPool(pool, boardOf(4))).solutions).toBe(288);
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
});

test('a worker that stops answering is given up', async () => {
  const { pool, workers } = frailPool();
  await countInPool(pool, boardOf(4));
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  workers[0].hangs = true;
  const counting = countInPool(pool, boardOf(4));
  vi.advanceTimersByTime(60_000);
  await expect(counting).rejects.toThrow('stopped answering');
  expect(workers[0].ended).toBe(true);
});

test('a worker that is stuck on an unwanted job does not hold up the next', async () => {
  const { pool, workers } = frailPool();
  await countInPool(pool, boardOf(4));
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  workers[0].hangs = true;
  const old = pool.open('list', { puzzle: boardOf(9).puzzle });
  const heard = vi.fn();
  old.advance({ most: 1, spelled: 1 }).then(heard, heard);
  old.close();
  const counting = countInPool(pool, boardOf(4));
  vi.advanceTimersByTime(2000);
  expect((await counting).solutions).toBe(288);
  expect(heard).not.toHaveBeenCalled();
});

test('an error in the input keeps its class', async () => {
  const puzzle = { ...boardOf(4).puzzle, clues: [{ kind: 'star', cells: ['r1c1'] }] };
  const asking = new JobGroup(frailPool().pool).ask('sample', { puzzle, seed: 1, draws: 1 });
  await expect(asking).rejects.toThrow(InputError);
});

test('a paused job group does no work, and goes on where it was', async () => {
  const { pool, workers } = frailPool();
  const jobGroup = new JobGroup(pool);
  jobGroup.pause();
  const asking = jobGroup.ask('sample', { puzzle: boardOf(9).puzzle, seed: 1, draws: 3 });
  await countInPool(frailPool().pool, boardOf(4));
  expect(workers).toEqual([]);
  jobGroup.resume();
  expect(await asking).toHaveLength(3);
});

/** Keeps a job asking for slices, and notes each that it gets. */
async function keepBusy(job, name, turns, slices = Infinity) {
  for (let left = slices; left > 0; left--) {
    await job.advance({ most: 1, spelled: 1 });
    turns.push(name);
  }
  job.close();
}

test('counts leave every other turn to the rest, and the foreground has the thread to itself', async () => {
  const { pool } = frailPool();
  const { puzzle } = boardOf(9);
  const endless = { puzzle, seed: 1, draws: Infinity };
  const counts = [pool.open('list', { puzzle }), pool.open('list', { puzzle })];
  const turns = [];
  for (const job of counts) void keepBusy(job, 'c', turns);
  await keepBusy(pool.open('sample', endless), 'b', turns, 3);
  expect(turns.join('')).toMatch(/^(c{1,2}b){3}$/);
  await keepBusy(pool.open('sample', endless, 'foreground'), 'f', turns, 4);
  await keepBusy(pool.open('sample', endless), 'b', turns, 1);
  expect(turns.join('')).toMatch(/cffffc*b$/);
  for (const job of counts) job.close();
});

test('while a core is spared, one thread fewer works at a time, and all get their turns', async () => {
  let [working, most] = [0, 0];
  const pool = new Pool(3, (crash) => {
    const { runner } = connectHere(crash);
    const advance = async (request) => {
      most = Math.max(most, ++working);
      return runner.advance(request).finally(() => working--);
    };
    return { runner: { ...runner, advance }, terminate() {} };
  });
  const jobGroup = new JobGroup(pool);
  const mostAtOnce = async () => {
    most = 0;
    const input = { puzzle: boardOf(9).puzzle, seed: 1, draws: 3 };
    const answers = await jobGroup.onEachThread(() => jobGroup.ask('sample', input));
    expect(answers.map(({ length }) => length)).toEqual([3, 3, 3]);
    return most;
  };
  pool.cores.spare(60_000);
  expect(await mostAtOnce()).toBe(2);
  pool.cores.spare(0);
  await new Promise((resolve) => setTimeout(resolve, 1));
  expect(await mostAtOnce()).toBe(3);
});

/** A pool of two with one usable core, which a job on the first thread holds and never gives back by itself. */
function blockedPool() {
  let crashFirst;
  const pool = new Pool(2, (crash) => {
    if (crashFirst) return connectHere(crash);
    crashFirst = crash;
    return { runner: { advance: () => new Promise(() => {}), drop() {} }, terminate() {} };
  });
  pool.cores.spare(60_000);
  const input = { puzzle: boardOf(4).puzzle, seed: 1, draws: 1 };
  const stuck = pool.open('sample', input);
  stuck.advance(undefined).catch(() => {});
  const ask = (priority) => new JobGroup(pool, priority).ask('sample', input);
  return { pool, ask, drop: stuck.close, crash: () => crashFirst('out of memory') };
}

test.each(['drop', 'crash'])('a %s frees the core that a slice was using', async (way) => {
  const blocked = blockedPool();
  const asking = blocked.ask('background');
  blocked[way]();
  expect(await asking).toHaveLength(1);
  blocked.pool.close();
});

test('a new count and a job in the foreground do not wait for the spared core', async () => {
  const { pool, ask } = blockedPool();
  expect(await ask('foreground')).toHaveLength(1);
  expect((await countInPool(pool, boardOf(4), { limit: 1 })).solutions).toBe(1);
  pool.close();
});

test('a count calls on no more threads than may work, and on the rest once they may', async () => {
  let started = 0;
  const pool = new Pool(2, (crash) => (started++, connectHere(crash)));
  pool.cores.spare(60_000);
  await countInPool(pool, boardOf(9), { limit: Infinity, timeoutMs: 400 });
  expect(started).toBe(1);
  const stopper = new AbortController();
  const counting = countInPool(pool, boardOf(9), { limit: Infinity, signal: stopper.signal });
  pool.cores.spare(0);
  await vi.waitFor(() => expect(started).toBe(2), 20_000);
  stopper.abort();
  await counting;
});

test('a job that had not begun when its pool was closed starts no worker', async () => {
  const { pool, workers } = frailPool();
  const job = pool.open('list', { puzzle: boardOf(4).puzzle });
  pool.close();
  await expect(job.advance({ most: 1, spelled: 1 })).rejects.toThrow('The solver was closed.');
  expect(workers).toEqual([]);
});
