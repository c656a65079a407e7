import { describe, expect, test, vi } from 'vitest';
import { count, DISTINCT_CAP } from '../../../src/lib/counting/count.ts';
import { pack, unpack } from '../../../src/lib/counting/packed.ts';
import { countInPool, SharedCount } from '../../../src/lib/threads/shared-count.ts';
import { Tally } from '../../../src/lib/counting/tally.ts';
import { describeCount } from '../../../src/lib/wording/verdict.ts';
import { boardOf } from '../../support/clue-boards.ts';
import { layla, localPool, solvableCases } from '../../support/boards.ts';

/** Each look at the clock moves it on, so that even a tiny count takes many slices and is shared out. */
function withFastClock() {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2));
  return () => spy.mockRestore();
}

describe('a count', () => {
  test('tells solutions, digit grids and tilings apart', () => {
    for (const { seed, board, solutions } of solvableCases(40, 0)) {
      const different = (part) => new Set(solutions.map((solution) => String(solution[part]))).size;
      expect(count(board), `seed ${seed}`).toMatchObject({
        solutions: solutions.length,
        digitGrids: different('digits'),
        tilings: board.ruleset.tiling ? different('tiles') : null,
        exact: true,
        stage: board.stage,
      });
      expect(unpack(pack(solutions[0]), board)).toEqual(solutions[0]);
    }
  });

  test('is exact only if the search ends', () => {
    expect(count(boardOf(4), { limit: 289 })).toMatchObject({ solutions: 288, exact: true });
    expect(count(boardOf(4), { limit: 288 })).toMatchObject({ solutions: 288, exact: false });
    expect(count(boardOf(9), { limit: Infinity, timeoutMs: 1 }).exact).toBe(false);
  });

  test('stops telling digit grids apart at the cap, and says so', () => {
    const board = boardOf(4, [], { ruleset: 'kropkiomino', stage: 'sketch' });
    const { first } = count(board, { limit: 1 });
    const tally = new Tally(board);
    const packed = pack(first!);
    tally.add(1, [packed]);
    for (let at = 0; at < DISTINCT_CAP; at++) tally.add(1, [String(at).padStart(16) + packed.slice(16)]);
    const result = tally.count(true, 0);
    expect(result).toMatchObject({
      solutions: DISTINCT_CAP + 1,
      digitGrids: DISTINCT_CAP,
      tilings: 1,
      capped: true,
    });
    expect(describeCount(result)).toContain('at least 250,000 digit grids, 1 tiling');
  });

  test('refuses a solution that the rules do not accept', () => {
    const tally = new Tally(boardOf(4));
    tally.add(1, [pack({ digits: Array(16).fill(1), tiles: null })]);
    expect(() => tally.count(true, 0)).toThrow('breaks the rules');
  });
});

describe('a shared count', () => {
  test('lists every solution once, however it is split, stopped and resumed', async ({ onTestFinished }) => {
    onTestFinished(withFastClock());
    for (const { seed, random, board, solutions } of solvableCases(30, 100)) {
      const shared = new SharedCount(localPool(2 + random.below(3)), board, { keep: Infinity });
      const limit = 1 + random.below(solutions.length);
      expect(await shared.run({ limit })).toMatchObject({ solutions: limit, exact: false });
      await shared.run({ timeoutMs: random.below(200) });
      expect(await shared.run()).toMatchObject({ solutions: solutions.length, exact: true });
      expect(shared.tally.kept.toSorted(), `seed ${seed}`).toEqual(solutions.map(pack).sort());
      shared.close();
    }
  });

  test('gives every thread some of the work', async ({ onTestFinished }) => {
    onTestFinished(withFastClock());
    const pool = localPool(3);
    const open = pool.open.bind(pool);
    const found: number[] = [];
    pool.open = (name, input) => {
      const job = open(name, input);
      const index = found.push(0) - 1;
      const advance = async (order) => {
        const batch = await job.advance(order);
        found[index] += batch.found;
        return batch;
      };
      return { ...job, advance };
    };
    expect(await countInPool(pool, boardOf(4))).toMatchObject({ solutions: 288, exact: true });
    expect(found.map((solutions) => solutions > 30)).toEqual([true, true, true]);
  });

  test('is no less exact for the nogoods that its threads exchange', async ({ onTestFinished }) => {
    onTestFinished(withFastClock());
    expect(await countInPool(localPool(3), layla(11))).toMatchObject({
      solutions: 46,
      tilings: 2,
      exact: true,
    });
  });

  test('ends early on a signal', async () => {
    const controller = new AbortController();
    const options = { limit: Infinity, signal: controller.signal, onProgress: () => controller.abort() };
    expect((await countInPool(localPool(2), boardOf(9), options)).exact).toBe(false);
  });
});

test.each([
  [{ solutions: 0 }, false, 'no solution'],
  [{ solutions: 1 }, false, 'unique'],
  [{ solutions: 1, exact: false }, false, 'at least 1 solution'],
  [{ solutions: 4, tilings: 4 }, false, 'exactly 4 solutions: digits unique, 4 tilings'],
  [
    { solutions: 4, tilings: 4, exact: false },
    false,
    'at least 4 solutions: at least 1 digit grid, at least 4 tilings',
  ],
  [{ solutions: 1 }, true, 'exactly 1 solution with your assumptions'],
  [{ solutions: 2, tilings: 2 }, true, 'exactly 2 solutions with your assumptions: 1 digit grid, 2 tilings'],
  [{ solutions: 1, stage: 'sketch' }, false, 'exactly 1 completion of this sketch'],
  [
    { solutions: 2, tilings: 2, stage: 'sketch' },
    false,
    'exactly 2 completions of this sketch: 1 digit grid, 2 tilings',
  ],
])('%j, assumed: %s, reads "%s"', (fields, assumed, words) => {
  expect(describeCount({ digitGrids: 1, tilings: 1, exact: true, stage: 'final', ...fields }, assumed)).toBe(
    words,
  );
});
