import { expect, test } from 'vitest';
import { estimateFrom, probe } from '../../../src/lib/counting/estimate.ts';
import { readStandings } from '../../../src/lib/guidance/forced.ts';
import { pack } from '../../../src/lib/counting/packed.ts';
import { Settler } from '../../../src/lib/guidance/settler.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { JobGroup } from '../../../src/lib/threads/job-group.ts';
import { settleAll } from '../../../src/lib/threads/questions.ts';
import { estimateWords } from '../../../src/lib/wording/guidance.ts';
import { NO_TILE } from '../../../src/lib/puzzle/puzzle.ts';
import { shareTile, solvedTiles } from '../../../src/lib/rules/tiling/common/solved-tile.ts';
import { boardOf } from '../../support/clue-boards.ts';
import { localPool, solvableCases } from '../../support/boards.ts';

/** What is forced, read straight off every solution. */
function plainlyForced(board, solutions) {
  const { grid, ruleset } = board;
  const share = (test) => solutions.filter(test).length;
  const always = (test) => share(test) === solutions.length;
  const tilesOf = (solution) => solvedTiles(solution, board).map(({ cells }) => cells);
  return {
    candidates: grid.cells.map((cell) =>
      [1, 2, 3, 4].flatMap((digit) => {
        const times = share(({ digits }) => digits[cell] === digit);
        return times ? [{ digit, is: times === 1 && solutions.length > 1 ? 'finishing' : 'possible' }] : [];
      }),
    ),
    edges: (ruleset.tiling ? grid.edges : []).map(([a, b]) => {
      const joins = share((solution) => shareTile(solution, a, b));
      return joins === 0 ? 'border' : joins === solutions.length ? 'join' : 'open';
    }),
    tiles: tilesOf(solutions[0]).filter((tile) =>
      always((other) => tilesOf(other).map(String).includes(String(tile))),
    ),
    uncovered: grid.cells.filter((cell) => always(({ tiles }) => tiles?.[cell] === NO_TILE)),
    colours: [],
    coloursSwap: false,
    unsettled: 0,
  };
}

test('what is forced agrees with full enumeration, read off the list or searched for on several threads', async () => {
  for (const { seed, random, board, solutions } of solvableCases(60, 1000)) {
    const all = solutions.map(pack);
    const some = all.slice(0, random.below(3));
    for (const listed of [
      { solutions: all, complete: true },
      { solutions: some, complete: false },
    ]) {
      const standings = await settleAll(new JobGroup(localPool(1 + random.below(3))), board, listed);
      expect(readStandings(board, standings), `seed ${seed}`).toEqual(plainlyForced(board, solutions));
    }
  }
});

test('at every moment of the search, what is shown as settled is true', () => {
  for (const { seed, board, solutions } of solvableCases(12, 2000)) {
    const truth = plainlyForced(board, solutions);
    const settler = new Settler(board, { solutions: [], complete: false, seed });
    for (let done = false, standings; !done;) {
      ({ done, standings } = settler.advance(0));
      const { candidates, edges } = readStandings(board, standings);
      const lies = truth.candidates.filter(
        (real, cell) =>
          real.some(({ digit }) => !candidates[cell].some((shown) => shown.digit === digit)) ||
          candidates[cell].some(
            ({ digit, is }) => is !== 'unsettled' && !real.some((other) => other.digit === digit),
          ),
      );
      expect(lies, `seed ${seed}`).toEqual([]);
      expect(edges.filter((state, edge) => state !== 'unsettled' && state !== truth.edges[edge])).toEqual([]);
    }
  }
});

test('candidates are settled among more solutions than could be listed', async () => {
  const board = boardOf(9, [{ kind: 'thermometer', cells: [0, 1, 2, 3, 4, 5, 6, 7] }]);
  const standings = await settleAll(new JobGroup(localPool(2)), board, { solutions: [], complete: false });
  const { candidates, unsettled } = readStandings(board, standings);
  const digitsAt = (cell) => candidates[cell].map(({ digit }) => digit).join('');
  expect([0, 3, 7, 8, 80].map(digitsAt)).toEqual(['12', '45', '89', '123456789', '123456789']);
  expect(unsettled).toBe(0);
});

test.each([
  [6, 28_200_960],
  [9, 6.670903752e21],
])('the estimate for an empty sudoku of size %i is within its margin, which narrows', (size, grids) => {
  const [rough, sharp] = [600, 2400].map((walks) =>
    estimateFrom(finish(probe(boardOf(size), { seed: 1, walks })))!,
  );
  expect(Math.abs(sharp.solutions / grids - 1)).toBeLessThan(1.5 * sharp.margin);
  expect(sharp.margin).toBeLessThan(Math.min(rough.margin, 0.25));
});

test('estimates agree with exact counts under any rules', () => {
  for (const { seed, board, solutions } of solvableCases(20, 3000)) {
    const estimate = estimateFrom(finish(probe(board, { seed, walks: 500 })));
    if (!estimate) continue;
    const error = Math.abs(estimate.solutions - solutions.length) / estimate.solutions;
    expect(error, `seed ${seed}`).toBeLessThanOrEqual(2.5 * estimate.margin + 0.01);
  }
});

test('there is no estimate from a few hits, or from many that one outweighs', () => {
  expect(estimateFrom({ walks: 1580, hits: 0, sum: 0, sumOfSquares: 0 })).toBeUndefined();
  expect(estimateFrom({ walks: 1580, hits: 5, sum: 50, sumOfSquares: 500 })).toBeUndefined();
  expect(estimateFrom({ walks: 1580, hits: 500, sum: 1e6 + 499, sumOfSquares: 1e12 + 499 })).toBeUndefined();
});

test('an estimate shows two figures and its margin', () => {
  expect(estimateWords({ solutions: 6.67e21, margin: 0.035, walks: 1 })).toBe('6.7 × 10²¹ ± 4%');
  expect(estimateWords({ solutions: 28_200_960, margin: 0.001, walks: 1 })).toBe('28,000,000 ± 1%');
});
