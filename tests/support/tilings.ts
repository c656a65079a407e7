import { readFileSync } from 'node:fs';
import { FORMAT, NO_TILE, type Clue, type Puzzle, type Solution } from '../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { violations } from '../../src/lib/rules/check.ts';

/** Digits and tiles row by row, spaces ignored. A tile is a letter, and `.` is a cell in no tile. */
export function solutionOf(digits: string, tiles: string): Solution {
  const letters = [...tiles.replaceAll(' ', '')];
  const order = [...new Set(letters)].filter((letter) => letter !== '.');
  return {
    digits: [...digits.replaceAll(' ', '')].map(Number),
    tiles: letters.map((letter) => (letter === '.' ? NO_TILE : order.indexOf(letter))),
  };
}

export const puzzleOf = (size: number, ruleset: Puzzle['ruleset'], clues: readonly Clue[] = []): Puzzle => ({
  format: FORMAT,
  size,
  ruleset,
  clues,
});

/** The ids of the rules that a solution breaks, sorted, each once. */
export const brokenRules = (puzzle: Puzzle, solution: Solution): string[] =>
  [...new Set(violations(new Board(puzzle), solution).map(({ rule }) => rule))].sort();

const fixture = (path: string): string =>
  readFileSync(new URL(`../fixtures/${path}.json`, import.meta.url), 'utf8');

const printed: Record<string, { digits: string; tiles: string }> = JSON.parse(fixture('wild-solutions'));

/** Twelve published tiling puzzles, each with its solution. The files credit their setters. */
export const WILD_PUZZLES = Object.entries(printed).map(([id, { digits, tiles }]) => ({
  id,
  text: fixture(`wild/${id}`),
  solution: solutionOf(digits, tiles),
}));
