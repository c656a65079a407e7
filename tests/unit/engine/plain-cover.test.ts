import { expect, test } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { buildModel, compile } from '../../../src/lib/compiler/compile.ts';
import { solveOutright } from '../../../src/lib/compiler/outright.ts';
import { coverPlainly } from '../../../src/lib/engine/plain-cover.ts';
import { Problem } from '../../../src/lib/engine/problem.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { boardOf, givensOf } from '../../support/clue-boards.ts';

const UNLIMITED = { decisions: Infinity, solutions: Infinity };
const ascending = (facts: ArrayLike<number>) => String(Int32Array.from(facts).sort());

test('random exact covers agree with brute force', () => {
  let solvable = 0;
  for (let seed = 0; seed < 600; seed++) {
    const random = new Random(seed);
    const problem = new Problem();
    const variables = Array.from({ length: 6 }, () => {
      const values = 1 + random.below(4);
      const variable = problem.variable(values);
      return Array.from({ length: values }, (_, value) => problem.is(variable, value));
    });
    const facts = variables.flat();
    const items = Array.from({ length: random.below(4) }, () =>
      random.shuffled(facts).slice(0, 1 + random.below(5)),
    );
    const required = Array.from({ length: random.below(3) }, () => random.pick(facts) + random.below(2));
    for (const item of items) problem.exactlyOne(item);
    for (const literal of required) problem.require(literal);

    const expected = variables
      .reduce<number[][]>((all, values) => all.flatMap((some) => values.map((fact) => [...some, fact])), [[]])
      .filter((chosen) => items.every((item) => item.filter((fact) => chosen.includes(fact)).length === 1))
      .filter((chosen) => required.every((literal) => chosen.includes(literal & ~1) !== !!(literal & 1)));
    if (expected.length) solvable++;
    expect(coverPlainly(problem, UNLIMITED)!.map(ascending).sort(), `seed ${seed}`).toEqual(
      expected.map(ascending).sort(),
    );
  }
  expect(solvable).toBeGreaterThan(200);
});

test('it gives up rather than answer in part, or ignore a constraint', () => {
  const problemOf = () => buildModel(boardOf(4)).model.problem;
  expect(coverPlainly(problemOf(), { decisions: Infinity, solutions: 288 })).toHaveLength(288);
  expect(coverPlainly(problemOf(), { decisions: Infinity, solutions: 287 })).toBeUndefined();
  expect(coverPlainly(problemOf(), { decisions: 100, solutions: Infinity })).toBeUndefined();
  for (const constrain of [
    (problem: Problem) => problem.imply(2, 41),
    (problem: Problem) => problem.clause([2, 40, 60]),
    (problem: Problem) => problem.atMostOne([2, 40, 60]),
    (problem: Problem) => problem.exactlyOne(Array.from({ length: 40 }, (_, at) => 2 * at + 2)),
    (problem: Problem) => problem.prune({ watches: [0], prune: () => false }),
    (problem: Problem) => problem.fact(),
  ]) {
    const problem = problemOf();
    constrain(problem);
    expect(coverPlainly(problem, UNLIMITED)).toBeUndefined();
  }
});

test.each([4, 6, 9, 16])('sudokus of size %i get the solutions that the learning search finds', (size) => {
  const counts = new Set<number>();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const empty = compile(boardOf(size));
    empty.search.begin({ random });
    empty.search.run(Infinity);
    const digits = [...empty.solution().digits];
    const cells = random
      .shuffled(empty.board.grid.cells)
      .slice(0, Math.round(size * size * (0.3 + size / 60)));
    if (seed % 4 === 0) digits[cells[0]] = (digits[cells[0]] % size) + 1;
    const board = boardOf(size, givensOf(digits, cells));
    const outright = solveOutright(buildModel(board));
    if (!outright) continue;

    const { search, solution } = compile(board);
    const expected: string[] = [];
    while (search.run(Infinity) === 'solution') expected.push(String(solution().digits));
    expect(outright.map((each) => String(each.digits)).sort(), `seed ${seed}`).toEqual(expected.sort());
    expect(count(board, { limit: 2 })).toMatchObject({
      solutions: Math.min(expected.length, 2),
      exact: expected.length < 2,
    });
    counts.add(Math.min(expected.length, 2));
  }
  expect([...counts].sort()).toEqual([0, 1, 2]);
});
