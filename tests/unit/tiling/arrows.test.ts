import { describe, expect, test } from 'vitest';
import { parsePuzzle } from '$lib/formats/omino/file.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { writePuzzle } from '$lib/formats/write.ts';
import { proposals } from '$lib/guidance/kinds.ts';
import { finalCheck } from '$lib/play/final-check.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { blankMarks, LINES } from '$lib/play/marks.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues } from '$lib/rules/clue-edits.ts';
import { applyDesign } from '$lib/rules/composing/apply.ts';
import { clueKey } from '$lib/rules/identity.ts';
import { rulesText } from '$lib/rules/text.ts';
import { PLAYER_FORMATS } from '../../support/links.ts';
import { brokenRules, puzzleOf, solutionOf } from '../../support/tilings.ts';

const marker = { name: 'Arrow cell', look: 'label', gives: 'arrows' };
const RULESET = {
  name: 'Arrows',
  boxes: false,
  tiling: {
    catalogue: { family: 'any', sizes: [2, 4, 8] },
    rules: [],
    markers: [
      { ...marker, kind: 'digit', reads: 'digit' },
      { ...marker, kind: 'printed', name: 'Printed arrow', reads: 'printed' },
    ],
  },
};

const clue = (cell, towards, value) => ({
  kind: value ? 'printed' : 'digit',
  cells: [cell],
  lines: towards.map((neighbour) => [cell, neighbour]),
  ...(value && { value }),
});

// Row 1 leaves the tile of r1c1 and comes back to it.
const SOLUTION = solutionOf('2134 3412 1243 4321', 'aaba caba caaa ccdd');

test.each([
  ['stops at the first border', clue('r1c1', ['r1c2']), true],
  ['counts only its own cell if a border comes at once', clue('r1c2', ['r1c3']), true],
  ['looks only where it points', clue('r1c1', ['r2c1']), false],
  ['counts its own cell once for all arrows', clue('r3c2', ['r2c2', 'r3c3'], 5), true],
  ['and not once for each', clue('r3c2', ['r2c2', 'r3c3'], 6), false],
])('a marker with arrows %s', (_, placed, holds) => {
  expect(brokenRules(puzzleOf(4, RULESET, [placed]), SOLUTION).includes(placed.kind)).toBe(!holds);
});

test('a diagonal arrow is refused', () => {
  expect(() => parsePuzzle(puzzleOf(4, RULESET, [clue('r1c1', ['r2c2'])]))).toThrow(
    'along its row or column',
  );
});

// Two in one cell would be drawn as one with all their arrows, which says something else.
describe('a cell has room for one marker of a kind, whichever way it points', () => {
  const [right, down] = [clue('r1c1', ['r1c2'], 2), clue('r1c1', ['r2c1'], 2)];
  const board = new Board(puzzleOf(4, RULESET, [right]));

  test('so the guide offers no second', () => {
    const offered = proposals(board, SOLUTION, ['printed']).map(({ cells }) => cells[0]);
    expect(offered).toEqual(expect.arrayContaining([1, 4]));
    expect(offered).not.toContain(0);
  });

  test('and a second takes the place of the first, though they are different clues', () => {
    expect(addClues(board.puzzle, [down]).clues).toEqual([down]);
    expect(clueKey(down, board)).not.toBe(clueKey(right, board));
  });
});

test('the rules text explains it', () => {
  expect(rulesText(new Board(puzzleOf(4, RULESET, [clue('r1c1', ['r1c2'])])))).toContain(
    "The digit in an arrow cell is the number of its tile's cells seen along its arrows",
  );
});

test.each(PLAYER_FORMATS)('it comes back from %s with its arrows', (format) => {
  const puzzle = puzzleOf(4, RULESET, [clue('r1c1', ['r1c2']), clue('r3c2', ['r2c2', 'r3c3'], 5)]);
  expect(readPuzzle(writePuzzle(puzzle, format))).toEqual(puzzle);
});

test('its clues go, with the reason, when the marker stops pointing', () => {
  const markers = [{ ...RULESET.tiling.markers[0], look: 'circle', gives: 'size' }];
  const { lostClues } = applyDesign(
    { puzzle: puzzleOf(4, RULESET, [clue('r1c1', ['r1c2'])]), assumptions: [] },
    { size: 4, ruleset: { ...RULESET, tiling: { ...RULESET.tiling, markers } } },
  );
  expect(lostClues).toMatchObject([{ reason: 'The new rules write this clue another way.' }]);
});

test("play-test counts along the arrows up to a player's borders", () => {
  const outcomeWith = (placed) => {
    const handout = handoutOf(puzzleOf(4, RULESET, [placed]));
    const { grid } = handout.board;
    const { digits, tiles } = SOLUTION;
    const edges = grid.edges.map(([a, b]) => (tiles[a] === tiles[b] ? 0 : LINES.border));
    return finalCheck({ ...blankMarks(grid), digits, edges }, handout);
  };
  expect(outcomeWith(clue('r1c1', ['r1c2'])).is).toBe('solved');
  expect(outcomeWith(clue('r1c1', ['r2c1']))).toMatchObject({ is: 'wrong', faults: [{ cells: [0] }] });
});
