import { expect, test } from 'vitest';
import { compile } from '../../../src/lib/compiler/compile.ts';
import { find, literalsOf } from '../../../src/lib/counting/find.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { pathSuggestions } from '../../../src/lib/guidance/path-suggestions.ts';
import { isSolved, reason } from '../../../src/lib/guidance/reasoning.ts';
import { setToward } from '../../../src/lib/guidance/set-toward.ts';
import { isGuess } from '../../../src/lib/path/core/step.ts';
import { FoggedBoard } from '../../../src/lib/path/fogged-board.ts';
import { findPath } from '../../../src/lib/path/path.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { litCells } from '../../../src/lib/rules/fog.ts';
import { describePath } from '../../../src/lib/wording/path.ts';
import { example, solvableCases } from '../../support/boards.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { boardOf, randomSolution, RULE_KINDS, trueSample, withClues } from '../../support/clue-boards.ts';
import { testsOf } from '../../support/step-check.ts';

const names = (text) => text.split(' ').filter(Boolean);
const clue = (kind, cells, more = {}) => ({ kind, cells: names(cells), ...more });
const given = (cell, value) => clue('given', cell, { value });
const fogged = (size, lit, clues, more = {}) =>
  new Board({ format: 'omino/1', size, ruleset: 'classic', clues, fog: { lit: names(lit), ...more } });
const underFog = (board, random, odds) =>
  new Board({
    ...board.puzzle,
    fog: {
      lit: board.grid.cells.filter(() => random.below(odds) === 0).map((cell) => board.grid.nameOf(cell)),
    },
  });

/** The digits that a cell can hold, for a solver who sees only what is lit at the start. */
function digitsLeft(board, name) {
  const compiled = compile(new FoggedBoard(board, litCells(board)));
  const holds = (digit) => finish(find(compiled, { assume: [compiled.holds(board.cell(name), digit)] }));
  return board.grid.cells
    .slice(1, board.size + 1)
    .filter((digit) => holds(digit).solutions.length)
    .join('');
}

test('a right digit lights the cells around it, a given only its own, and triggers replace both', () => {
  const lit = (board, solved) =>
    litCells(board, (cell) => names(solved).includes(board.grid.nameOf(cell)))
      .flatMap((is, cell) => (is ? board.grid.nameOf(cell) : []))
      .join(' ');
  const clues = [given('r4c4', 1)];
  expect(lit(fogged(4, '', clues), 'r1c1 r4c4')).toBe('r1c1 r1c2 r2c1 r2c2 r4c4');
  const triggers = [
    { cells: ['r4c4'], lights: ['r3c1'] },
    { cells: ['r1c1', 'r1c2'], lights: ['r4c4'] },
  ];
  expect(lit(fogged(4, '', clues, { triggers }), 'r1c1')).toBe('');
  expect(lit(fogged(4, '', clues, { triggers }), 'r1c1 r1c2')).toBe('r3c1 r4c4');
});

test.each([
  ['a cage that goes on', 'r1c1', [clue('killer-cage', 'r1c1 r1c2 r1c3', { value: 6 })], 'r1c1', '12345'],
  [
    'a cage that cannot go on',
    'r1c1 r1c3 r2c2',
    [clue('killer-cage', 'r1c1 r1c2', { value: 16 })],
    'r1c1',
    '79',
  ],
  ['a cage without its total', 'r1c2', [clue('killer-cage', 'r1c1 r1c2', { value: 3 })], 'r1c2', '123456789'],
  ['a bulb', 'r1c1 r1c2', [clue('thermometer', 'r1c1 r1c2 r1c3 r1c4')], 'r1c1', '1234567'],
  ['a tip', 'r1c4', [clue('thermometer', 'r1c1 r1c2 r1c3 r1c4')], 'r1c4', '23456789'],
  ['the middle of a thermometer', 'r1c2', [clue('thermometer', 'r1c1 r1c2 r1c3')], 'r1c2', '123456789'],
  ['whispers', 'r1c2', [clue('whispers', 'r1c1 r1c2 r1c3 r1c4')], 'r1c1', '12346789'],
  ['whispers further on', 'r1c2', [clue('whispers', 'r1c1 r1c2 r1c3 r1c4')], 'r1c4', '123456789'],
  [
    'an arrow',
    'r1c1 r1c2',
    [clue('arrow', 'r1c1', { lines: [names('r1c1 r1c2 r1c3 r1c4')] })],
    'r1c1',
    '3456789',
  ],
  ['half a dot', 'r1c1', [clue('black-dot', 'r1c1 r1c2')], 'r1c2', '123468'],
  ['a blank edge in sight', 'r1c1', [given('r1c1', 1), clue('all-white-dots', '')], 'r1c2', '3456789'],
  [
    'a clue outside',
    '',
    [clue('skyscraper', 'r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9', { from: 'r1c0', value: 1 })],
    'r1c1',
    '9',
  ],
])('what shows of %s is all that is used', (_, lit, clues, cell, digits) => {
  expect(digitsLeft(fogged(9, lit, clues), cell)).toBe(digits);
});

test('a blank edge under fog says nothing, unless the rule has no marks to hide', () => {
  const blanksOf = (kind) => new FoggedBoard(fogged(6, '', [clue(kind, '')]), []).cluesOf('no-dot').length;
  expect([blanksOf('all-white-dots'), blanksOf('non-consecutive')]).toEqual([60, 0]);
});

test('whatever shows of a clue is true of every solution', () => {
  let pieces = 0;
  for (const [seed, kind] of RULE_KINDS.filter(({ glimpses }) => glimpses).entries()) {
    const random = new Random(seed + 1);
    for (let left = 12; left > 0; left--) {
      const solution = randomSolution(boardOf(6), random);
      const sample = trueSample(kind, solution, boardOf(6), random);
      if (!sample) continue;
      const board = underFog(withClues(boardOf(6), [sample]), random, 2);
      const seen = new FoggedBoard(board, litCells(board));
      const compiled = compile(seen);
      const { solutions } = finish(find(compiled, { assume: literalsOf(compiled, solution) }));
      expect(solutions, JSON.stringify(board.puzzle)).toHaveLength(1);
      pieces += seen.clues.length - 1;
    }
  }
  expect(pieces).toBeGreaterThan(100);
});

test('no step is untrue, or cites a clue that is wholly under fog', () => {
  let lightings = 0;
  for (const { board: clear, solutions, random } of solvableCases(16, 7000)) {
    const board = underFog(clear, random, 2);
    const lit = new Set(board.puzzle.fog.lit);
    for (const step of finish(findPath(board, { hardest: 'pattern' })).steps) {
      const story = `${step.text} ${JSON.stringify(board.puzzle)}`;
      for (const holds of testsOf(step, board)) expect(solutions.every(holds), story).toBe(true);
      for (const { cells, lines = [], from } of step.uses.clues)
        if (cells.length && !from)
          expect(
            [cells, lines].flat(2).some((cell) => lit.has(cell)),
            story,
          ).toBe(true);
      for (const cell of step.lights ?? []) lit.add(cell);
      lightings += Number(!!step.lights);
    }
  }
  expect(lightings).toBeGreaterThan(5);
});

test('a path guesses only where brute force finds that the clues in sight settle no digit', () => {
  const kinds = RULE_KINDS.filter(({ id }) =>
    ['given', 'odd', 'white-dot', 'black-dot', 'v-pair'].includes(id),
  );
  const everyGrid = bruteForce(boardOf(4));
  const solutionsOf = (board) =>
    everyGrid.filter((grid) => board.clues.every((each) => board.kindOf(each).check(each, grid, board)));
  const tally = { complete: 0, guessing: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const random = new Random(seed);
    const solution = randomSolution(boardOf(4), random);
    let clear = boardOf(4);
    while (solutionsOf(clear).length > 1)
      clear = withClues(clear, [trueSample(random.pick(kinds), solution, clear, random) ?? []].flat());
    const board = underFog(clear, random, 2);
    const path = finish(findPath(board));
    const lit = new Set(board.puzzle.fog.lit);
    const written = [...path.start].flatMap((digit, cell) =>
      +digit ? given(board.grid.nameOf(cell), +digit) : [],
    );
    for (const step of path.steps) {
      if (isGuess(step)) {
        const inSight = board.puzzle.clues.filter(({ cells }) => cells.some((cell) => lit.has(cell)));
        const grids = solutionsOf(new Board({ ...clear.puzzle, clues: [...inSight, ...written] }));
        const settled = board.grid.cells.filter((cell) =>
          grids.every(({ digits }) => digits[cell] === solution.digits[cell]),
        );
        expect(settled.length, `seed ${seed}`).toBe(written.length);
      }
      written.push(...(step.places ?? []).map(({ cell, digit }) => given(cell, digit)));
      for (const cell of step.lights ?? []) lit.add(cell);
    }
    expect(written.map(({ cells, value }) => solution.digits[board.cell(cells[0])] - value)).toEqual(
      Array(16).fill(0),
    );
    expect(isSolved(finish(reason(board, { hardest: 'cases' })))).toBe(path.complete);
    tally[path.complete ? 'complete' : 'guessing']++;
  }
  expect(Math.min(tally.complete, tally.guessing)).toBeGreaterThan(3);
});

test('a puzzle says where it needs a guess, and has no solution if a hidden clue is false', () => {
  const clues = [
    given('r1c1', 1),
    given('r1c2', 2),
    given('r1c3', 3),
    given('r3c1', 2),
    given('r3c4', 3),
    given('r4c3', 2),
    given('r2c1', 3),
  ];
  const said = (lit, more = []) =>
    describePath(finish(findPath(fogged(4, lit, [...clues, ...more]))), 'final');
  expect(said('r1c1')).toBe('unique · needs a guess in the fog at the start');
  expect(said('r1c1 r1c2 r1c3 r2c1 r3c1')).toBe('unique · solvable by logic · 1 of 5');
  const all = clues.map(({ cells }) => cells[0]).join(' ');
  expect(said(all, [clue('killer-cage', 'r4c1 r4c2', { value: 3 })])).toBe(
    'no solution: logic finds a contradiction',
  );
});

test('a guess is only possible where the rest of a partly hidden clue would settle a digit', () => {
  const clues = [
    clue('thermometer', 'r1c1 r1c2 r1c3 r1c4'),
    given('r2c1', 3),
    given('r3c1', 2),
    given('r3c4', 3),
    given('r4c3', 2),
  ];
  const said = (lit) => describePath(finish(findPath(fogged(4, lit, clues))), 'final');
  expect(said('r1c2')).toBe('unique · may need a guess in the fog at the start');
  expect(said('r4c1')).toBe('unique · needs a guess in the fog at the start');
});

test('a formula that reads other clues waits for the fog to clear, and "all given" holds where it has', () => {
  const kind = (more) => ({ kind: 'mark', name: 'Mark', place: 'cell', sentence: 'A mark.', ...more });
  const boardWith = (more, lit, clues) =>
    new Board({
      ...fogged(4, lit, []).puzzle,
      ruleset: { name: 'Own', boxes: true, kinds: [kind(more)] },
      clues,
    });
  const counting = { formula: 'cell == count(marked, c => true)' };
  expect(digitsLeft(boardWith(counting, 'r1c1', [clue('mark', 'r1c1')]), 'r1c1')).toBe('1234');
  const ones = boardWith({ formula: 'cell == 1', allGiven: true }, 'r1c1', [clue('all-mark', '')]);
  expect([digitsLeft(ones, 'r1c1'), digitsLeft(ones, 'r4c4')]).toEqual(['234', '1234']);
});

test('with no fog either, a grid that singles fill is no solution if it breaks a clue', () => {
  const givens = (text) =>
    [...text].flatMap((digit, cell) => (+digit ? given(boardOf(4).grid.nameOf(cell), +digit) : []));
  for (const text of ['1230300020030020', '1234341221434321']) {
    const clues = [...givens(text), clue('killer-cage', 'r4c1 r4c2', { value: 3 })];
    expect(finish(findPath(new Board({ ...boardOf(4).puzzle, clues }))).ending).toBe('contradiction');
  }
});

test('the guide mends a puzzle that needs a guess with clues that are in sight when they are needed', () => {
  const givens = Object.entries({ r1c1: 1, r1c2: 2, r1c3: 3, r2c1: 3, r3c1: 2, r3c4: 3, r4c3: 2 });
  const board = fogged(
    4,
    'r1c1 r1c2 r2c2',
    givens.map(([cell, value]) => given(cell, value)),
  );
  const kinds = ['given', 'white-dot'];
  const { suggestions } = finish(pathSuggestions(board, { hardest: 'pattern', kinds }));
  expect(suggestions[0].unlocks.digits).toBeGreaterThan(0);
  for (const { clue } of suggestions)
    expect(clue.cells.some((cell) => board.puzzle.fog.lit.includes(cell))).toBe(true);
  const { results } = finish(setToward(board, { kinds, seed: 1, results: 1, attempts: 2 }));
  expect(results[0].puzzle.fog).toEqual(board.puzzle.fog);
  expect(finish(findPath(new Board(results[0].puzzle))).complete).toBe(true);
});

test('a tiling is found through fog too', () => {
  const puzzle = example('kropkiomino-6x6');
  const { grid } = new Board(puzzle);
  const lit = grid.cells.slice(0, 30).map((cell) => grid.nameOf(cell));
  const { ending, steps } = finish(findPath(new Board({ ...puzzle, fog: { lit } })));
  expect(ending).toBe('solved');
  expect(steps.flatMap(({ lights = [] }) => lights).sort()).toEqual(names('r6c1 r6c2 r6c3 r6c4 r6c5 r6c6'));
});
