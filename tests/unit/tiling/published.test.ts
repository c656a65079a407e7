import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPuzzleFile } from '$lib/formats/omino/file.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { engineSolutions, withClues } from '../../support/clue-boards.ts';

const FOLDER = 'tests/fixtures/hidden';
const TILINGS = readdirSync(FOLDER)
  .map((name) => readPuzzleFile(readFileSync(`${FOLDER}/${name}`, 'utf8')))
  .filter((puzzle) => new Board(puzzle).ruleset.tiling);

test('every published tiling has its credit', () => {
  expect(TILINGS.length).toBeGreaterThanOrEqual(20);
  for (const { author, notes } of TILINGS)
    expect([author, notes]).toEqual([expect.any(String), expect.stringContaining('https://')]);
});

test.each(TILINGS)('the stored digits of $title have a tiling that keeps every rule', (puzzle) => {
  const board = new Board(puzzle);
  const givens = puzzle.solution.map((value, cell) => ({ kind: 'given', cells: [cell], value }));
  const [solution] = engineSolutions(withClues(board, givens), 1);
  expect(solution?.digits).toEqual(puzzle.solution);
  expect(violations(board, solution)).toEqual([]);
});

test('Thermo Knots is unique, as a thermometer leaves each circle in every direction', () => {
  const puzzle = TILINGS.find(({ title }) => title.endsWith('Thermo Knots'));
  expect(engineSolutions(new Board(puzzle), 2).map(({ digits }) => digits)).toEqual([puzzle.solution]);
});
