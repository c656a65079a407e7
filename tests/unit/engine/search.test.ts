import { describe, expect, test } from 'vitest';
import { countFacts } from '../../../src/lib/engine/counter.ts';
import { type Literal, not } from '../../../src/lib/engine/literal.ts';
import { Problem } from '../../../src/lib/engine/problem.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { Search } from '../../../src/lib/engine/search.ts';
import { addRow, type Column, hideRow, noRows, TableColumns } from '../../../src/lib/engine/table-columns.ts';
import { Table } from '../../../src/lib/engine/table.ts';

const VARIABLES = 7;
const VALUES = 4;

type Holds = (literal: Literal) => boolean;

/** A random mix of everything a problem can hold, with a plain test for each part. */
function randomProblem(seed: number) {
  const random = new Random(seed);
  const problem = new Problem();
  const variables = Array.from({ length: VARIABLES }, () => problem.variable(VALUES));
  const facts = variables.flatMap((variable) => [0, 1, 2, 3].map((value) => problem.is(variable, value)));
  const someFacts = (count: number) => random.shuffled(facts).slice(0, count);
  const someLiterals = (count: number) => someFacts(count).map((fact) => fact + random.below(2));
  const tests: ((holds: Holds) => boolean)[] = [];

  const parts = [
    () => {
      const literals = someLiterals(2 + random.below(3));
      problem.clause(literals);
      tests.push((holds) => literals.some(holds));
    },
    () => {
      const members = someFacts(3 + random.below(8));
      const least = random.below(3);
      const most = least + random.below(3);
      countFacts(problem, members, least, most);
      tests.push((holds) => members.filter(holds).length >= least && members.filter(holds).length <= most);
    },
    () => {
      const rows = Array.from({ length: 5 + random.below(70) }, () => someLiterals(7));
      const columns = new TableColumns(rows.length);
      const byLiteral = new Map<Literal, Column>();
      rows.forEach((row, number) => {
        for (const literal of row) {
          if (!byLiteral.has(literal)) byLiteral.set(literal, columns.add(not(literal)));
          hideRow(byLiteral.get(literal)!, number);
        }
      });
      problem.prune(new Table(problem, columns));
      tests.push((holds) => rows.some((row) => row.every(holds)));
    },
    () => {
      // Some rows have the scope, and only they say anything of the inner facts. Each literal has two columns.
      const [scope, ...inner] = someFacts(6);
      const rows = Array.from({ length: 2 + random.below(40) }, () =>
        random.below(8)
          ? [scope, ...inner.slice(random.below(3)).map((fact) => fact + random.below(2))]
          : [not(scope)],
      );
      const columns = new TableColumns(rows.length);
      const rowsWhere = (passes: (row: Literal[], number: number) => boolean) => {
        const found = noRows(rows.length);
        rows.forEach((row, number) => passes(row, number) && addRow(found, number));
        return found;
      };
      columns.equate(
        scope,
        rowsWhere((row) => row[0] === scope),
      );
      const even = rowsWhere((_, number) => number % 2 === 0);
      for (const literal of inner.flatMap((fact) => [fact, not(fact)])) {
        for (const isEven of [true, false])
          columns.hide(
            not(literal),
            scope,
            rowsWhere((row) => row.includes(literal)),
            even,
            isEven,
          );
      }
      problem.prune(new Table(problem, columns));
      tests.push((holds) => rows.some((row) => row.every(holds)));
    },
    () => {
      const [a, b, c] = random.shuffled(variables);
      const total = (x: number, y: number, z: number) => (x + y + z) % 3 !== 0;
      problem.prune({
        watches: [a, b, c],
        prune(store) {
          const [x, y] = [a, b].map((variable) => Math.log2(store.live[variable]));
          if (!Number.isInteger(x) || !Number.isInteger(y)) return true;
          return store.keep(
            c,
            [0, 1, 2, 3].reduce((mask, z) => mask | (Number(total(x, y, z)) << z), 0),
          );
        },
      });
      tests.push((holds) => {
        const [x, y, z] = [a, b, c].map((variable) =>
          [0, 1, 2, 3].findIndex((v) => holds(problem.is(variable, v))),
        );
        return total(x, y, z);
      });
    },
  ];
  for (let count = 4 + random.below(6); count > 0; count--) random.pick(parts)();
  return { problem, facts, tests, someLiterals };
}

/** An assignment is a number in base `VALUES`. */
function bruteForce({ tests }: ReturnType<typeof randomProblem>, assume: Literal[] = []): number[] {
  return Array.from({ length: VALUES ** VARIABLES }, (_, assignment) => assignment).filter((assignment) => {
    const holds: Holds = (literal) => {
      const fact = (literal >> 1) - 1;
      return (((assignment >> (2 * (fact >> 2))) & 3) === (fact & 3)) !== Boolean(literal & 1);
    };
    return assume.every(holds) && tests.every((passes) => passes(holds));
  });
}

const assignmentOf = ({ store }: Search): number =>
  store.live
    .slice(0, VARIABLES)
    .reduce((sum, mask, variable) => sum + (Math.log2(mask) << (2 * variable)), 0);

function listAll(search: Search): number[] {
  const found: number[] = [];
  while (search.run(Infinity) === 'solution') found.push(assignmentOf(search));
  return found.sort((a, b) => a - b);
}

describe('the search', () => {
  test('lists each solution once, also under one set of assumptions after another', () => {
    let solvable = 0;
    for (let seed = 0; seed < 120; seed++) {
      const made = randomProblem(seed);
      const search = new Search(made.problem);
      const expected = bruteForce(made);
      if (expected.length) solvable++;
      const assume = made.someLiterals(3);
      search.begin({ assume, random: new Random(seed) });
      expect(listAll(search), `seed ${seed}`).toEqual(bruteForce(made, assume));
      search.begin({ prefer: made.someLiterals(4) });
      expect(listAll(search), `seed ${seed}`).toEqual(expected);
    }
    expect(solvable).toBeGreaterThan(60);
  });

  test('loses and repeats nothing when it is split at any moment', () => {
    let splits = 0;
    for (let seed = 0; seed < 120; seed++) {
      const made = randomProblem(seed);
      const search = new Search(made.problem);
      const random = new Random(seed);
      const found: number[] = [];
      const shares: Literal[][] = [[]];
      for (const assume of shares) {
        search.begin({ assume });
        for (let outcome; (outcome = search.run(1 + random.below(4))) !== 'exhausted';) {
          if (outcome === 'solution') found.push(assignmentOf(search));
          const share = random.next() < 0.2 && search.split();
          if (share) shares.push(share);
        }
      }
      splits += shares.length - 1;
      expect(
        found.sort((a, b) => a - b),
        `seed ${seed}`,
      ).toEqual(bruteForce(made));
    }
    expect(splits).toBeGreaterThan(1000);
  });

  test('counts the domino tilings of a 6×6 board through long items', () => {
    // Each domino comes in 16 colours, which makes every item long; an assumption then hides all but the first.
    const problem = new Problem();
    const over = Array.from({ length: 36 }, (): Literal[] => []);
    const coloured = problem.fact();
    for (let cell = 0; cell < 36; cell++) {
      for (const other of [cell % 6 < 5 ? cell + 1 : 36, cell + 6].filter((next) => next < 36)) {
        for (let colour = 0; colour < 16; colour++) {
          const option = problem.option();
          over[cell].push(option);
          over[other].push(option);
          if (colour > 0) problem.imply(option, coloured);
        }
      }
    }
    for (const options of over) problem.exactlyOne(options);
    const search = new Search(problem);
    search.begin({ assume: [not(coloured)] });
    let count = 0;
    while (search.run(Infinity) === 'solution') count++;
    expect(problem.longItems).toHaveLength(36);
    expect(count).toBe(6728);
  });

  test('stays right while it forgets nogoods: eleven queens have 2,680 placings', () => {
    const side = 11;
    const problem = new Problem();
    const rows = Array.from({ length: side }, () => problem.variable(side));
    const squares = rows.flatMap((row) =>
      rows.map((column) => ({ row, column, fact: problem.is(row, column) })),
    );
    for (let line = 0; line < 2 * side - 1; line++) {
      const along = (on: (row: number, column: number) => number) =>
        squares.filter(({ row, column }) => on(row, column) === line).map(({ fact }) => fact);
      if (line < side) problem.exactlyOne(along((_, column) => column));
      problem.atMostOne(along((row, column) => row + column));
      problem.atMostOne(along((row, column) => row - column + side - 1));
    }
    const search = new Search(problem);
    let count = 0;
    while (search.run(Infinity) === 'solution') count++;
    expect(count).toBe(2680);
    expect(search.propagator.nogoods.learntCount).toBeLessThan(search.conflictCount / 2);
  });
});
