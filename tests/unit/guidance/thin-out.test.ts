import { expect, test } from 'vitest';
import { pack } from '$lib/counting/packed.ts';
import { finish } from '$lib/counting/steps.ts';
import { Random } from '$lib/engine/random.ts';
import { proposals, usualKinds } from '$lib/guidance/kinds.ts';
import { thinOut } from '$lib/guidance/thin-out.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { PRESETS } from '$lib/rules/presets.ts';
import { blankPuzzle, finishSketch } from '$lib/rules/stages.ts';
import { validatePuzzle } from '$lib/rules/validate.ts';
import { enumerate } from '../../support/boards.ts';
import { boardOf, engineSolutions, randomSolution } from '../../support/clue-boards.ts';

const SMALL = PRESETS.filter(({ sizes }) => sizes.includes(4)).map(({ id }) => id);

test.each(SMALL)(
  'thinning out a %s leaves just the target, with fewer clues than it began with',
  (preset) => {
    for (const seed of [1, 2]) {
      const random = new Random(seed);
      const blank = new Board(blankPuzzle(preset, 4));
      const target = randomSolution(blank, random)!;
      const board = new Board(finishSketch(blank.puzzle, target));
      const kinds = [...new Set([...usualKinds(board), ...(board.kinds.has('wall') ? ['wall'] : [])])];
      const puzzle = finish(thinOut(board, target, kinds, random))!;
      validatePuzzle(puzzle);
      expect(violations(new Board(puzzle), target)).toEqual([]);
      expect(engineSolutions(new Board(puzzle), 2)).toHaveLength(1);
      expect(puzzle.clues.length - board.clues.length).toBeLessThan(
        proposals(board, target, kinds).length / 2,
      );
    }
  },
);

test('by brute force, a thinned sudoku is unique and needs each given', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = new Random(seed);
    const target = randomSolution(boardOf(4), random)!;
    const puzzle = finish(thinOut(boardOf(4), target, ['given'], random))!;
    expect(enumerate(new Board(puzzle)).map(pack)).toEqual([pack(target)]);
    for (const clue of puzzle.clues) {
      const clues = puzzle.clues.filter((other) => other !== clue);
      expect(enumerate(new Board({ ...puzzle, clues })).length).toBeGreaterThan(1);
    }
  }
});

test('colours single out a shading whose colours could be swapped', () => {
  const ruleset = {
    name: 'Two colours',
    boxes: true,
    shading: { shaded: ['connected'], unshaded: ['connected'] },
  };
  const board = boardOf(4, [], { ruleset });
  for (let seed = 1; seed <= 6; seed++) {
    const random = new Random(seed);
    const puzzle = finish(thinOut(board, randomSolution(board, random)!, usualKinds(board), random))!;
    expect(engineSolutions(new Board(puzzle), 2)).toHaveLength(1);
  }
});

test('it gives up where all the clues together leave a second solution', () => {
  const board = boardOf(4, [], { ruleset: 'japanese-sums' });
  const random = new Random(1);
  expect(finish(thinOut(board, randomSolution(board, random)!, ['given'], random))).toBeUndefined();
});
