import { expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { Budget } from '$lib/model/terms/budget.ts';
import { byPrimes } from '$lib/model/logic/by-primes.ts';
import { rewriter, Terms } from '$lib/model/terms/terms.ts';
import { violations } from '$lib/rules/check.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { boardOf, CLUE_SEED, engineSolutions, givensOf, randomSolution } from '../../support/clue-boards.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';

const boardWith = (fields, clues) =>
  boardOf(9, clues, { ruleset: classicWith(formulaKind({ printed: 'number', ...fields })) });
const productOf = (numbers) => numbers.reduce((a, b) => a * b);
const SOLUTION = randomSolution(boardOf(9), new Random(1));

test('a product is a number just when its primes are', () => {
  const random = new Random(CLUE_SEED + 1);
  for (let round = 0; round < 300; round++) {
    const terms = new Terms(new Budget(Infinity, ''));
    const size = random.pick([4, 9, 16]);
    const draw = () => Array.from({ length: 5 }, () => 1 + random.below(size));
    const digits = draw();
    const value = random.pick([productOf(digits), productOf(draw()), 2 * productOf(digits), 67 * 4]);
    const product = terms.product(digits.map((_, cell) => terms.unknown(cell, 1, size)));
    const powers = byPrimes(terms.equals(product, value), terms);
    if (value <= product.least || value >= product.most) continue;
    const filled = rewriter(terms, (term) =>
      term.unknown === undefined
        ? term.args.length
          ? undefined
          : term
        : terms.constant(digits[term.unknown]),
    )(powers);
    expect(filled).toBe(productOf(digits) === value ? terms.yes : terms.no);
  }
});

test.each([
  'product(cells) == value',
  'product(cells) != value',
  'product(filter(cells, c => c != 5)) * 5 == value || product(cells) == value',
])('a cage of nine cells with repeats is counted under %s', (formula) => {
  const cells = [11, 12, 13, 20, 21, 22, 29, 30, 31];
  const blanks = boardOf(9).grid.cells.filter((cell) => cell >= 36 || cell % 9 > 5);
  const givens = givensOf(SOLUTION.digits, blanks);
  const cage = { kind: 'my-kind', cells, value: productOf(cells.map((cell) => SOLUTION.digits[cell])) };
  const board = boardWith({ place: 'area', formula }, [...givens, cage]);
  const all = engineSolutions(boardOf(9, givens));
  const fitting = all.filter((solution) => !violations(board, solution).length);
  expect(fitting.length).toBeGreaterThan(0);
  expect(fitting.length).toBeLessThan(all.length);
  expect(solutionKeys(engineSolutions(board))).toEqual(solutionKeys(fitting));
});

test.each([
  ['corner', 'number', 'product(cells) == value', 64],
  ['side', 'numbers', 'matches([product(take(cells, 4)), last(cells)], values)', 18],
])('a %s clue is proposed at every place, however large its number', (place, printed, formula, places) => {
  const board = boardWith({ place, printed, formula }, []);
  const proposed = board.kindOf({ kind: 'my-kind' }).propose(SOLUTION, board);
  expect(proposed.map(({ value, text }) => value ?? parseInt(text))).toEqual(
    proposed.map(({ cells }) => productOf(cells.slice(0, 4).map((cell) => SOLUTION.digits[cell]))),
  );
  expect(proposed).toHaveLength(places);
});
