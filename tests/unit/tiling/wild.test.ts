import { expect, test } from 'vitest';
import { readPuzzleFile } from '../../../src/lib/formats/omino/file.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { areaFault } from '../../../src/lib/rules/tiling/area.ts';
import { rulesetFaults } from '../../../src/lib/rules/ruleset-faults.ts';
import { brokenRules, WILD_PUZZLES } from '../../support/tilings.ts';

test.each(WILD_PUZZLES)('$id is a sound file that accepts its printed solution', ({ text, solution }) => {
  const puzzle = readPuzzleFile(text);
  const { ruleset, size } = new Board(puzzle);
  expect(rulesetFaults(ruleset, size)).toEqual([]);
  expect(areaFault(ruleset, size)).toBeUndefined();
  expect(brokenRules(puzzle, solution)).toEqual([]);

  // Relabelling keeps the rows, columns and boxes, so only the clues and the tiles can object.
  const relabelled = solution.digits.map((digit) => (digit % size) + 1);
  expect(brokenRules(puzzle, { ...solution, digits: relabelled })).not.toEqual([]);
});
