import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues } from '$lib/rules/clue-edits.ts';
import { STANDARD_KINDS } from '$lib/rules/clues/index.ts';
import { distinctClues } from '$lib/rules/identity.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { Random } from '$lib/engine/random.ts';
import { clueWords } from '$lib/wording/clue.ts';
import { differenceWords, sparesSummary } from '$lib/wording/toward.ts';

const blank = blankPuzzle('classic', 6);
const board = new Board(blank);
const given = (cell, value) => ({ kind: 'given', cells: [cell], value });

test('an arrow is named with its shaft, and a line by its ends unless another has the same', () => {
  const arrow = { kind: 'arrow', cells: ['r1c1'], lines: [['r1c1', 'r1c2', 'r2c3']] };
  expect(clueWords(arrow, board)).toBe('Arrow r1c1 to r1c2–r2c3');
  const lines = ['r1c2', 'r2c2'].map((via) => ({ kind: 'thermometer', cells: ['r1c1', via, 'r1c3'] }));
  expect(clueWords(lines[0], board)).toBe('Thermometer r1c1…r1c3');
  expect(clueWords(lines[0], new Board(addClues(blank, lines)))).toBe('Thermometer r1c1–r1c2–r1c3');
});

test('no two different clues of a kind read the same in one list', () => {
  const solution = count(board, { limit: 1 }).first;
  const random = new Random(1);
  for (const kind of STANDARD_KINDS.filter(({ decorative, imported }) => !decorative && !imported)) {
    const sampled = Array.from({ length: 40 }, () => kind.sample(random, board) ?? []).flat();
    const placed = distinctClues(
      [...(kind.propose?.(solution, board) ?? []).slice(0, 40), ...sampled],
      board,
    );
    const beside = placed.map((clue) => board.name(clue));
    const words = beside.map((clue) => clueWords(clue, board, { beside }));
    expect(words.filter((each, place) => words.indexOf(each) !== place)).toEqual([]);
  }
});

test('results of one clue count and grade say what tells them apart', () => {
  const [a, b, c] = [given('r1c1', 1), given('r2c2', 2), given('r3c3', 3)];
  const result = (clues, grade = 1) => ({ puzzle: addClues(blank, clues), clueCount: clues.length, grade });
  const wordsOf = (...results) => results.map((each) => differenceWords(each, results));
  expect(wordsOf(result([a, b]), result([a, c]), result([b, c], 2))).toEqual([
    'has given digit 2 r2c2',
    'has given digit 3 r3c3',
    undefined,
  ]);
  expect(wordsOf(result([a, b]), result([a, c]), result([b, c]))).toEqual([
    'has given digit 1 r1c1 and given digit 2 r2c2',
    'has given digit 1 r1c1 and given digit 3 r3c3',
    'has given digit 2 r2c2 and given digit 3 r3c3',
  ]);
});

test.each([
  [0, 0, 'Every clue is needed.'],
  [3, 0, 'Any one of these 3 clues can go.'],
  [3, 2, 'Any one of 3 clues can go. 2 more are spare, but locked.'],
  [1, 1, 'One clue can go. One more is spare, but locked.'],
  [0, 1, 'The only spare clue is locked.'],
  [0, 2, 'All 2 spare clues are locked.'],
])('%i free and %i locked spare clues', (free, locked, words) => {
  expect(sparesSummary(free, locked)).toBe(words);
});
