import { expect, test } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { Lister } from '$lib/counting/lister.ts';
import { solveNearEdit } from '$lib/counting/near-edit.ts';
import { pack } from '$lib/counting/packed.ts';
import { solves } from '$lib/counting/verified.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { enumerate, layla, randomKind, solvableCases } from '../../support/boards.ts';
import { boardOf, engineSolutions, withClues } from '../../support/clue-boards.ts';

/** All that a lister reports, in slices as short as can be. */
function listed(board: Board, near) {
  const lister = new Lister(board, near);
  const [solutions, foreseen]: string[][] = [[], []];
  for (;;) {
    const batch = lister.advance(0, { most: Infinity, spelled: Infinity });
    solutions.push(...batch.solutions);
    foreseen.push(...(batch.foreseen ?? []));
    if (batch.exhausted) return { solutions: solutions.sort(), foreseen };
  }
}

test('a count that starts near an edit lists exactly the solutions, and foresees only some of those', () => {
  const seen = { none: 0, one: 0, several: 0, byBruteForce: 0 };
  for (const { seed, random, board, solutions } of solvableCases(60, 23_000)) {
    const clue = randomKind(board, random).sample(random, board);
    if (!clue) continue;
    const after = withClues(board, [clue]);
    const expected = enumerate(after, 2000).map(pack).sort();
    if (expected.length >= 2000) continue;
    const got = listed(after, { solution: pack(random.pick(solutions)), edited: clue.cells });
    expect(got.solutions, `seed ${seed}`).toEqual(expected);
    expect(expected, `seed ${seed}`).toEqual(expect.arrayContaining(got.foreseen));
    expect(new Set(got.foreseen).size).toBe(got.foreseen.length);
    seen[expected.length > 1 ? 'several' : expected.length ? 'one' : 'none']++;
    if (!after.ruleset.tiling) seen.byBruteForce++;
  }
  for (const cases of Object.values(seen)) expect(cases).toBeGreaterThan(0);
});

// Small grids are settled before any part of them is held.
test('holding parts of a large grid loses no solution, and makes none', () => {
  const near = { solution: pack(engineSolutions(layla(3), 1)[0]), edited: [40] };
  const unique = listed(layla(13), near);
  expect(unique.solutions).toHaveLength(1);
  expect(unique.foreseen.length).toBeLessThan(2);
  expect(listed(layla(12), { ...near, solution: unique.solutions[0] }).solutions).toEqual(
    enumerate(layla(12)).map(pack).sort(),
  );
});

test('a clue that breaks the last solution is mended near the edit', () => {
  const empty = boardOf(9, [], { ruleset: 'pentominoku' });
  const [old] = engineSolutions(empty, 1);
  const star = empty.grid.cells
    .map((cell) => ({ kind: 'star', cells: [cell] }))
    .find((clue) => violations(withClues(empty, [clue]), old).length)!;
  const board = withClues(empty, [star]);
  const found = [...solveNearEdit(compile(board), { solution: pack(old), edited: star.cells })].filter(
    Boolean,
  );
  expect(found.map((packed) => solves(packed!, board))).toEqual([true, true]);
});
