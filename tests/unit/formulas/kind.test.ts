// A formula's kind is a kind like any other.
import { expect, test } from 'vitest';
import { buildModel } from '$lib/compiler/compile.ts';
import { onlyTightens } from '$lib/counting/recall.ts';
import { finish } from '$lib/counting/steps.ts';
import { Random } from '$lib/engine/random.ts';
import { kindExamples } from '$lib/guidance/kind-examples.ts';
import { CLUE_PLACES, FIGURES } from '$lib/puzzle/formula-kind.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { boardOf, CLUE_SEED, engineSolutions, randomSolution, withClues } from '../../support/clue-boards.ts';
import { randomFormulaKind } from '../../support/random-formula.ts';

const PLAIN = { name: 'Plain', boxes: true };
const own = (place, formula, more = {}) => ({
  kind: 'own',
  name: 'Own',
  sentence: 'Own.',
  place,
  formula,
  ...more,
});
const boardWith = (kind, clues = [], size = 4) =>
  boardOf(size, clues, { ruleset: { ...PLAIN, kinds: [kind] } });

/** Random kinds, each on a 4×4 with a few of its clues. */
function* randomBoards(count, seed) {
  const random = new Random(CLUE_SEED + seed);
  for (let left = count; left > 0;) {
    const kind = randomFormulaKind(random, PLAIN);
    const empty = boardWith(kind);
    const sample = () => empty.kindOf(kind).sample(random, empty);
    const board = withClues(empty, [
      sample(),
      sample(),
      ...(kind.allGiven ? [{ kind: 'all-own', cells: [] }] : []),
    ]);
    try {
      buildModel(withClues(board, []));
    } catch (error) {
      expect(error.message).toMatch(/too costly|at most 2000/);
      continue;
    }
    left--;
    yield { board, sample, random };
  }
}

const isWithin = (some, all) => solutionKeys(some).every((key) => solutionKeys(all).includes(key));

test('muting a clue only relaxes, and an added one is taken to tighten only if it does', () => {
  let tightened = 0;
  for (const { board, sample } of randomBoards(40, 1)) {
    const solutions = new Set(solutionKeys(engineSolutions(board)));
    const muted = boardOf(4, board.clues.with(0, { ...board.clues[0], muted: true }), board.puzzle);
    const relaxed = new Set(solutionKeys(engineSolutions(muted)));
    expect([...solutions].filter((key) => !relaxed.has(key))).toEqual([]);
    const more = withClues(board, [sample()]);
    if (!onlyTightens(board, more)) continue;
    tightened++;
    expect(solutionKeys(engineSolutions(more)).filter((key) => !solutions.has(key))).toEqual([]);
  }
  expect(tightened).toBeGreaterThan(15);
});

test.each([
  [
    'a counting circle',
    own('cell', 'cell == count(marked, c => c == cell)'),
    [{ kind: 'own', cells: [0] }],
    { kind: 'own', cells: [6] },
  ],
  [
    'a clue of which all are given',
    own('cell', 'cell == 1', { allGiven: true }),
    [{ kind: 'all-own', cells: [] }, ...[0, 6, 9].map((cell) => ({ kind: 'own', cells: [cell] }))],
    { kind: 'own', cells: [15] },
  ],
  [
    'a standard clue that a rule reads',
    own('grid', 'sum(markedWith("odd")) == 4'),
    [
      { kind: 'own', cells: [] },
      { kind: 'odd', cells: [0] },
    ],
    { kind: 'odd', cells: [1] },
  ],
])('%s can bring new solutions, so the old ones are not just sifted', (_, kind, clues, added) => {
  const before = boardWith(kind, clues);
  const after = withClues(before, [added]);
  expect(isWithin(engineSolutions(after), engineSolutions(before))).toBe(false);
  expect(onlyTightens(before, after)).toBe(false);
});

// Threads share nogoods, which name literals by their numbers.
test('a board compiles to the same problem whether or not its formulas are remembered', () => {
  const random = new Random(CLUE_SEED + 2);
  const written = ({ model: { problem } }) => [
    problem.factCount,
    problem.clauses,
    [...problem.implications.items],
    problem.required,
  ];
  for (let round = 0; round < 60; round++) {
    const kind = randomFormulaKind(random, PLAIN);
    const formula = `(${kind.formula}) || max([min(at(rows, 1)) * ${round}, 7, product(take(last(rows), 2))]) == ${round % 13}`;
    const empty = boardWith({ ...kind, formula }, [], 5);
    const board = withClues(
      empty,
      [1, 2].map(() => empty.kindOf(kind).sample(random, empty)),
    );
    const attempt = () => {
      try {
        return written(buildModel(board));
      } catch (error) {
        return error.message;
      }
    };
    expect(attempt()).toEqual(attempt());
  }
});

test('what a kind proposes is true, fits its gesture, and has the value that the solution gives', () => {
  const random = new Random(3);
  for (const place of CLUE_PLACES) {
    const board = boardWith(own(place, 'sum(cells) == value', { printed: 'number' }), [], 6);
    const solution = randomSolution(board, random);
    const proposed = board.kindOf({ kind: 'own' }).propose(solution, board);
    expect(proposed.length, place).toBeGreaterThan(20);
    for (const clue of proposed) {
      expect(clueFault(clue, board)).toBeUndefined();
      expect(clue.value).toBe(clue.cells.reduce((sum, cell) => sum + solution.digits[cell], 0));
    }
  }
});

test('every figure is drawn, with its value, and no two at one place alike', () => {
  for (const [place, figures] of Object.entries(FIGURES)) {
    const drawings = figures.map((figure) => {
      const board = boardWith(own(place, 'true', { printed: 'optional-number', look: { figure } }), [], 6);
      const kind = board.kindOf({ kind: 'own' });
      const clue = kind.sample(new Random(1), board);
      expect(JSON.stringify(kind.draw({ ...clue, value: 37 }, board)), `${place} ${figure}`).toContain(
        '"37"',
      );
      return JSON.stringify(kind.draw({ ...clue, value: undefined }, board));
    });
    expect(new Set(drawings).size, place).toBeGreaterThanOrEqual(figures.length - 1);
  }
});

test.each([
  own('line', 'increasing(cells) && first(cells) == 4'),
  own('area', 'product(cells) == value', { printed: 'number' }),
  own('every-cell', '!contains(leaps(cell, 1, 2), cell)'),
])('$formula has an example that passes and one that fails', (kind) => {
  const { passes, fails } = finish(kindExamples(boardWith(kind, [], 6).puzzle, 'own', 1));
  expect(violations(new Board(passes.puzzle), passes.solution)).toEqual([]);
  expect(violations(new Board(fails.puzzle), fails.solution).map(({ rule }) => rule)).toEqual(['own']);
});
