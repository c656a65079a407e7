import { expect, test } from 'vitest';
import { buildModel, compile } from '$lib/compiler/compile.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import { boardOf, givensOf } from '../../support/clue-boards.ts';

const boardWith = (size, tiling, clues = []) =>
  boardOf(size, clues, { ruleset: { name: 'Options', boxes: true, tiling } });

const listed = (...pictures) => ({
  family: 'listed',
  shapes: pictures.map((picture, at) => ({ name: 'ABCD'[at], picture })),
});

const differences = (is, value) => ({
  rule: 'neighbours',
  relation: { of: 'difference', is, value },
  shapes: ['A'],
});

test('a placement that no digits can fill is no option', () => {
  // Neighbours that differ by 5 are a 1 and a 6, so the ends of a bent tromino are alike and need different boxes.
  const board = boardWith(6, { catalogue: listed('XX/X.'), rules: [differences('exactly', 5)] });
  const { regions } = board;
  const boxOf = (cell) => regions.findIndex((cells) => cells.includes(cell));
  const corners = board.grid.cells.filter((cell) => cell % 6 < 5 && cell < 30);
  const diagonals = corners.flatMap((cell) => [
    [cell, cell + 7],
    [cell + 1, cell + 6],
  ]);
  const fillable = 2 * diagonals.filter(([a, b]) => boxOf(a) !== boxOf(b)).length;
  expect(buildModel(board).model.problem.options).toHaveLength(fillable);
});

test.each([
  [[differences('exactly', 1)]],
  [[differences('at-least', 2)]],
  [[{ rule: 'occurs', digit: 1, times: 1, shapes: ['A'] }]],
  [[{ rule: 'occurs', digit: 2, times: 2, shapes: ['B'] }]],
  [[{ rule: 'occurs', digit: 1, times: 1 }]],
  [[{ rule: 'occurs', digit: 1, times: 2 }]],
  [[{ rule: 'occurs', digit: 'size', times: 1 }, differences('not', 3)]],
])('cases and fillings lose and repeat no solution under %j', (rules) => {
  const catalogue = listed('XX/X.', 'XXX/X..', 'XX', 'XXX');
  const board = boardWith(
    4,
    { catalogue, rules, partial: rules.some(({ shapes }) => !shapes) },
    givensOf([1, 2, 3, 4, 3, 4, 1, 2, 2], [0, 1, 2, 4, 6, 8]),
  );
  const { search, solution } = compile(board, 'options');
  const found = [];
  while (search.run(Infinity) === 'solution') found.push(solution());
  expect(found.length).toBeGreaterThan(1);
  expect(solutionKeys(found)).toEqual(solutionKeys(bruteForce(board)));
});
