import { expect, test } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { TILE_METHODS } from '$lib/model/tiling/layer.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import { boardOf, givensOf } from '../../support/clue-boards.ts';

const boardWith = (size, tiling, clues = []) =>
  boardOf(size, clues, { ruleset: { name: 'Sets', boxes: true, tiling } });

test('sixteen renban pentominoes would need sixteen 5s, which is seen without a search', () => {
  const tiling = { holes: ['r5c5'], catalogue: { family: 'any', sizes: [5] }, rules: [{ rule: 'run' }] };
  const { search } = compile(boardWith(9, tiling));
  expect([search.run(1000), search.decisionCount]).toEqual(['exhausted', 0]);
});

const RULES = [
  [{ rule: 'run' }],
  [{ rule: 'run' }, { rule: 'occurs', digit: 'size', times: 1 }],
  [{ rule: 'no-repeats' }, { rule: 'sum', is: 'divisible', value: 'size' }],
  [{ rule: 'no-repeats' }, { rule: 'occurs', digit: 1, times: 1 }],
];

test.each(RULES.map((rules) => [rules]))('counting digits over tiles loses no solution under %j', (rules) => {
  let solutions = 0;
  for (const sizes of [[2], [3], [1, 3], [2, 3], [3, 4]]) {
    for (const holes of [[], ['r1c1']]) {
      const givens = givensOf([1, 2, 3, 4, 3, 4, 1, 2, 2], [0, 1, 2, 4, 6, 8]);
      const board = boardWith(4, { holes, catalogue: { family: 'any', sizes }, rules }, givens);
      const wanted = solutionKeys(bruteForce(board));
      solutions += wanted.length;
      for (const method of TILE_METHODS) {
        const { search, solution } = compile(board, method);
        const found = [];
        while (search.run(Infinity) === 'solution') found.push(solution());
        expect(solutionKeys(found), `${sizes} ${holes} ${method}`).toEqual(wanted);
      }
    }
  }
  expect(solutions).toBeGreaterThan(0);
});

test('what the sizes of tiles say of their digits loses no solution', () => {
  const rules = [...RULES[1], { rule: 'no-touching', same: 'size' }];
  const givens = givensOf([1, 2, 3, 4, 3, 4, 1, 2, 2], [0, 1, 2, 4, 6, 8]);
  const board = boardWith(4, { catalogue: { family: 'any' }, partial: true, rules }, [
    ...givens,
    { kind: 'same-tile', cells: [0, 1, 2] },
    { kind: 'same-tile', cells: [10, 11, 14] },
  ]);
  const wanted = solutionKeys(bruteForce(board));
  expect(wanted.length).toBeGreaterThan(1);
  for (const method of TILE_METHODS) {
    const { search, solution } = compile(board, method);
    const found = [];
    while (search.run(Infinity) === 'solution') found.push(solution());
    expect(solutionKeys(found), method).toEqual(wanted);
  }
});
