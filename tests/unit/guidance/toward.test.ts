import { describe, expect, test } from 'vitest';
import { pack, unpack } from '../../../src/lib/counting/packed.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { solves } from '../../../src/lib/counting/verified.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { usualKinds } from '../../../src/lib/guidance/kinds.ts';
import { spareForPath } from '../../../src/lib/guidance/path-spares.ts';
import { pathSuggestions } from '../../../src/lib/guidance/path-suggestions.ts';
import { setToward } from '../../../src/lib/guidance/set-toward.ts';
import { findSpares } from '../../../src/lib/guidance/spare.ts';
import { imagesOf, spotKey } from '../../../src/lib/guidance/symmetry.ts';
import { findPath } from '../../../src/lib/path/path.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { addClues, removeClues } from '../../../src/lib/rules/clue-edits.ts';
import { isAmong } from '../../../src/lib/rules/identity.ts';
import { blankPuzzle } from '../../../src/lib/rules/stages.ts';
import { engineSolutions, randomSolution } from '../../support/clue-boards.ts';
import { example, solvableCases } from '../../support/boards.ts';

const blank = (ruleset, size, clues = []) => new Board({ ...blankPuzzle(ruleset, size), clues });
const set = (board, input) => finish(setToward(board, { kinds: ['given'], seed: 1, results: 1, ...input }));
const pathOf = (puzzle, options?) => finish(findPath(new Board(puzzle), options));
const given = (cell, value) => ({ kind: 'given', cells: [cell], value });
const givensOf = (solution, board) =>
  solution.digits.map((value, cell) => given(board.grid.nameOf(cell), value));

function expectSound({ puzzle, solution, grade, score }) {
  const board = new Board(puzzle);
  expect(board.stage).toBe('final');
  expect(engineSolutions(board, 2).map(pack)).toEqual([solution]);
  expect(pathOf(puzzle)).toMatchObject({ complete: true, difficulty: { grade, score } });
}

describe('setting toward a grade', () => {
  test.each([
    ['classic', 6, 1, ['given']],
    ['classic', 6, 2, ['killer-cage', 'given']],
    ['kropkiomino', 4, 1, ['given']],
    ['kropkiomino', 6, 2, ['given']],
    ['fillomino', 4, undefined, ['given', 'wall']],
  ])('a %s of size %i at grade %s', (ruleset, size, grade, kinds) => {
    const { reached, results } = set(blank(ruleset, size), { grade, kinds });
    expect(reached).toBe(true);
    expect(results[0].grade).toBe(grade ?? results[0].grade);
    expectSound(results[0]);
  });

  test('on any board, every result on the way is unique, has its grade and keeps the start', () => {
    let reached = 0;
    for (const { board, seed } of solvableCases(20, 1)) {
      const kinds = usualKinds(new Board({ ...board.puzzle, stage: 'final' }));
      const seen = new Set();
      for (const toward of setToward(board, { kinds, seed, results: 1, attempts: 2 }))
        for (const result of toward?.results ?? []) seen.add(result);
      for (const result of seen) {
        expectSound(result);
        expect(result.removed.filter((clue) => !board.kindOf(clue).unpublished)).toEqual([]);
      }
      if (seen.size) reached++;
    }
    expect(reached).toBeGreaterThan(14);
  });

  test('a seed gives the same results, which all differ', () => {
    const { results } = set(blank('classic', 6), { results: 3 });
    expect(new Set(results.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(3);
    expect(set(blank('classic', 6), { results: 3 }).results).toEqual(results);
  });

  test('says that a grade is out of reach, and gives the nearest', () => {
    const { reached, results, attempts } = set(blank('classic', 4), { grade: 5, attempts: 3 });
    expect([reached, attempts, results[0].grade]).toEqual([false, 3, 1]);
    expectSound(results[0]);
  });

  test('makes no attempt without a solution', () => {
    const broken = blank('classic', 4, [given('r1c1', 1), given('r1c2', 1)]);
    expect(set(broken, {})).toEqual({ results: [], reached: false, attempts: 0, tried: 0 });
  });

  test('keeps a target, barred cells and symmetry, also where it joins cages', () => {
    const board = blank('classic', 6);
    const target = pack(randomSolution(board, new Random(3)));
    const design = { locked: [], barred: ['r1c1'], symmetry: 'half-turn' };
    const [result] = set(board, { kinds: ['killer-cage', 'given'], targets: [target], design }).results;
    expectSound(result);
    expect(result.solution).toBe(target);
    const cells = result.added.flatMap((clue) => clue.cells);
    expect(cells.filter((cell) => design.barred.includes(cell))).toEqual([]);
    expect(result.added.some((clue) => clue.cells.length > 2)).toBe(true);
    const { clues } = new Board(result.puzzle);
    const spots = (list) => list.map((clue) => spotKey(clue, board)).sort();
    expect(spots(clues.flatMap((clue) => imagesOf(clue, 'half-turn', board)))).toEqual(spots(clues));
  });

  test('finishes a sketch around its clues and assumptions', () => {
    const circle = { kind: 'size-circle', cells: ['r1c1'] };
    const piece = { kind: 'given-tile', cells: ['r1c1', 'r1c2', 'r2c1'] };
    const sketch = blank('kropkiomino', 5, [circle]);
    const design = { locked: [], barred: ['r5c5'] };
    const [result] = set(sketch, { assumptions: [piece], kinds: [], design }).results;
    expectSound(result);
    expect(result.puzzle.clues).toContainEqual(circle);
    expect(result.puzzle.clues).not.toContainEqual(piece);
    expect(result.added.flatMap(({ cells }) => cells)).not.toContain('r5c5');
    expect(solves(result.solution, new Board(addClues(result.puzzle, [piece])))).toBe(true);
  });

  test('minimises only what may go, and leaves none of that spare', () => {
    const empty = blank('classic', 6);
    const solution = randomSolution(empty, new Random(1));
    const clues = givensOf(solution, empty);
    const design = { locked: clues.slice(0, 3), barred: [] };
    const input = { kinds: [], removable: clues.slice(0, 33), design, targets: [pack(solution)] };
    const [result] = set(blank('classic', 6, clues), input).results;
    expectSound(result);
    expect(result.added).toEqual([]);
    expect(result.removed.filter(isAmong(clues.slice(3, 33), empty))).toEqual(result.removed);
    const left = clues.slice(3, 33).filter(isAmong(result.puzzle.clues, empty));
    const spares = findSpares(new Board(result.puzzle), { clues: left, solutions: 1, near: result.solution });
    expect(finish(spares).spare).toEqual([]);
  });

  test('adds nothing to a puzzle that has a path already', () => {
    const { results } = set(new Board(example('kropkiomino-6x6')), { results: 3 });
    expect(results).toMatchObject([{ added: [], removed: [] }]);
  });
});

describe('suggestions along the path', () => {
  const suggest = (puzzle, input) =>
    finish(pathSuggestions(new Board(puzzle), { hardest: 'pattern', kinds: ['given'], ...input }));

  test('each leaves a solution, of which all that it unlocks is true', () => {
    let checked = 0;
    for (const { board } of solvableCases(20, 100)) {
      for (const { clue, keeps, unlocks } of suggest(board.puzzle, { kinds: usualKinds(board) })
        .suggestions) {
        const after = new Board(addClues(board.puzzle, [clue]));
        expect(solves(keeps, after)).toBe(true);
        const { digits } = unpack(keeps, after);
        const { places = [], removes = [] } = unlocks.facts;
        for (const { cell, digit } of places) expect(digits[board.cell(cell)]).toBe(digit);
        for (const { cell, digits: gone } of removes) expect(gone).not.toContain(digits[board.cell(cell)]);
        if (unlocks.solves) expect(engineSolutions(after, 2)).toHaveLength(1);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(20);
  });

  test('counts what a clue opens beyond itself', () => {
    const { puzzle } = blank('classic', 4, [given('r1c1', 1), given('r1c2', 2)]);
    const barred = ['r1c4', ...[2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => `r${row}c${column}`))];
    expect(suggest(puzzle, { design: { locked: [], barred } }).suggestions).toMatchObject(
      Array(2).fill({ clue: { cells: ['r1c3'] }, unlocks: { digits: 1, tiles: 0, solves: false } }),
    );
  });

  test('the top one, again and again, grows a unique puzzle from the opening', () => {
    const opening = { kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 3 };
    let { puzzle } = blank('classic', 6, [opening]);
    const next = () => suggest(puzzle, { kinds: ['killer-cage', 'given'] });
    expect(next().suggestions[0].clue.cells.join()).toMatch(/^r[1-3]c[1-4],r[1-3]c[1-4]$/);
    for (let top = next().suggestions[0]; top; top = next().suggestions[0])
      puzzle = addClues(puzzle, [top.clue]);
    expect(next().ending).toBe('solved');
    expect(engineSolutions(new Board(puzzle), 2)).toHaveLength(1);
    expect(pathOf(puzzle, { hardest: 'pattern' }).complete).toBe(true);
  });

  test('keeps the target, and comes in symmetric sets', () => {
    const board = blank('classic', 6);
    const target = pack(randomSolution(board, new Random(2)));
    const design = { locked: [], barred: [], symmetry: 'quarter-turn' };
    const { suggestions } = suggest(board.puzzle, { target, design });
    expect(suggestions.length).toBeGreaterThan(1);
    for (const { clue, images } of suggestions) {
      expect(images).toHaveLength(3);
      expect(solves(target, new Board(addClues(board.puzzle, [clue, ...images])))).toBe(true);
    }
  });

  test('says that there is no solution', () => {
    const { puzzle } = blank('classic', 4, [given('r1c1', 1), given('r1c2', 1)]);
    expect(suggest(puzzle, {})).toEqual({ ending: 'no-solution', suggestions: [] });
  });
});

test('a spare clue is needed by the path if the grade rises without it', () => {
  const [{ puzzle, solution, grade }] = set(blank('classic', 6), {
    grade: 2,
    kinds: ['killer-cage'],
  }).results;
  const board = new Board(puzzle);
  const unused = givensOf(unpack(solution, board), board).filter(
    (clue) => !isAmong(puzzle.clues, board)(clue),
  );
  // Givens go in until one brings the grade down.
  const count = unused.findIndex(
    (_, last) => pathOf(addClues(puzzle, unused.slice(0, last + 1))).difficulty.grade < grade,
  );
  const clues = unused.slice(0, count + 1);
  const eased = addClues(puzzle, clues);
  const answer = finish(spareForPath(new Board(eased), { clues }));
  const without = clues.map((clue) => pathOf(removeClues(eased, [clue])).difficulty.grade);
  expect(answer.grade).toBe(pathOf(eased).difficulty.grade);
  expect(answer.spares).toEqual(
    clues.map((clue, at) => ({ clue, grade: without[at], needed: without[at] > answer.grade })),
  );
  expect(answer.spares.at(-1).needed).toBe(true);

  const full = new Board(addClues(puzzle, unused));
  expect(finish(spareForPath(full, { clues: [unused[0]] })).spares).toEqual([
    { clue: unused[0], needed: false, grade: 1 },
  ]);
});
