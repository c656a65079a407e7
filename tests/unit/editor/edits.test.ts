import { expect, test } from 'vitest';
import { setRegions } from '$lib/puzzle/edits.ts';
import { addClues, removeClues, setMuted } from '$lib/rules/clue-edits.ts';

const five = { kind: 'given', cells: ['r1c1'], value: 5 };
const dot = { kind: 'white-dot', cells: ['r1c1', 'r1c2'] };
const puzzle = { format: 'omino/1', size: 9, ruleset: 'classic', clues: [five, dot] };

test('a new clue replaces one of its kind in its place', () => {
  const six = { ...five, value: 6 };
  expect(addClues(puzzle, [six]).clues).toEqual([dot, six]);
});

test('a clue is removed by what it says, an edge from either side', () => {
  const reversed = { ...dot, cells: ['r1c2', 'r1c1'], muted: true };
  expect(removeClues(puzzle, [reversed, { ...five, value: 6 }]).clues).toEqual([five]);
});

test('muting writes an implied clue down, and unmuting leaves no trace', () => {
  const blank = { kind: 'no-dot', cells: ['r2c1', 'r2c2'] };
  expect(setMuted(puzzle, [blank], true).clues.at(-1)).toEqual({ ...blank, muted: true });
  expect(setMuted(setMuted(puzzle, [five], true), [five], false)).toStrictEqual(puzzle);
});

test("the ruleset's own regions leave no field behind", () => {
  expect(setRegions(setRegions(puzzle, []), undefined)).toStrictEqual(puzzle);
});
