import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { finish } from '$lib/counting/steps.ts';
import { listDigits } from '$lib/model/digits.ts';
import { findPath } from '$lib/path/path.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues } from '$lib/rules/clue-edits.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { knownAtStart, withFacts } from '$lib/walkthrough/known.ts';
import { nextClues } from '$lib/walkthrough/opening.ts';
import { knownSoFar } from '$lib/walkthrough/so-far.ts';
import { changeWords, spareWords, unlockWords } from '$lib/wording/toward.ts';
import sixBySix from '../../../examples/kropkiomino-6x6.json';

const given = (cell, value) => ({ kind: 'given', cells: [cell], value });
const star = (cell) => ({ kind: 'star', cells: [cell] });
const boardOf = (ruleset, size, clues) => new Board(addClues(blankPuzzle(ruleset, size), clues));

function reportsOf(board, options) {
  const reports = [];
  for (const steps = knownSoFar(board, options); ;) {
    const { done, value } = steps.next();
    if (value) reports.push(value);
    if (done) return reports;
  }
}

test('three stars in a corner leave 2 or 3 there', () => {
  const board = boardOf('pentominoku', 9, ['r1c1', 'r1c2', 'r2c2'].map(star));
  const { facts, ending } = reportsOf(board, { hardest: 'pattern' }).at(-1);
  expect(ending).toBe('stalled');
  expect(listDigits(withFacts(knownAtStart(board), facts, board).candidates[0])).toEqual([2, 3]);
});

test.each([3, Infinity])('every report is true, with a budget of %d', (budget) => {
  const board = new Board(sixBySix);
  const { digits, tiles } = count(board).first;
  const reports = reportsOf(board, { hardest: 'cases', budget });
  expect(reports.at(-1).ending).toBe(budget === 3 ? 'cut-short' : 'solved');
  const together = (pair) => tiles[board.cell(pair[0])] === tiles[board.cell(pair[1])];
  for (const { facts } of reports) {
    const { candidates } = withFacts(knownAtStart(board), facts, board);
    expect(digits.every((digit, cell) => listDigits(candidates[cell]).includes(digit))).toBe(true);
    expect([
      ...(facts.joins ?? []).filter((pair) => !together(pair)),
      ...(facts.borders ?? []).filter(together),
    ]).toEqual([]);
  }
});

test('an empty sketch stalls, and a contradiction shows nothing', () => {
  expect(reportsOf(boardOf('kropkiomino', 6, []), { hardest: 'pattern' }).at(-1).ending).toBe('stalled');
  const broken = boardOf('classic', 4, [given('r1c1', 1), given('r1c2', 1)]);
  expect(reportsOf(broken, { hardest: 'rule' }).at(-1)).toEqual({ facts: {}, ending: 'contradiction' });
});

test('a suggestion that would move the opening away from the locked clues says so, and goes last', () => {
  const cage = { kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 3 };
  const clues = [cage, given('r4c1', 3), given('r4c2', 4)];
  const board = boardOf('classic', 4, clues);
  const suggest = (locked) =>
    finish(
      nextClues(board, {
        hardest: 'pattern',
        kinds: ['given', 'killer-cage', 'thermometer'],
        design: { locked, barred: [] },
      }),
    );
  const moves = ({ movesOpeningTo }) => movesOpeningTo !== undefined;
  expect(suggest([]).some(moves)).toBe(false);
  const guarded = suggest([cage]);
  for (const suggestion of guarded) {
    const { steps } = finish(
      findPath(boardOf('classic', 4, [...clues, suggestion.clue]), { onlyNext: true }),
    );
    expect(steps[0].uses.cells.some((cell) => cage.cells.includes(cell))).toBe(!moves(suggestion));
  }
  expect([moves(guarded[0]), moves(guarded.at(-1))]).toEqual([false, true]);
  expect(guarded.map(moves)).toEqual(guarded.map(moves).sort());
});

test('what a clue unlocks, what a spare one does and what a result changes are put in words', () => {
  expect(unlockWords({ steps: 9, digits: 6, tiles: 1, hardest: 'pattern' })).toBe(
    'opens 9 steps, 6 digits and a tile; hardest is a pattern',
  );
  expect(spareWords({ needed: false, grade: 3 }, 3)).toBe('Not needed by the path either: grade stays 3');
  expect(spareWords({ needed: true, grade: 4 }, 3)).toBe('The path needs it: grade 3 → 4');
  expect(spareWords({ needed: true, grade: null }, 3)).toBe('The path needs it: logic stalls without');
  expect(changeWords({ added: [star('r1c1'), given('r1c2', 1)], removed: [star('r2c2')] })).toBe(
    'adds 2 clues (1 given), removes a clue',
  );
});
