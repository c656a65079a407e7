import { expect, test } from 'vitest';
import { compile } from '../../../src/lib/compiler/compile.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import type { Solution } from '../../../src/lib/puzzle/puzzle.ts';
import type { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import type { PlacedClue } from '../../../src/lib/rules/core/kind.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  CLUE_SEED,
  engineSolutions,
  givensOf,
  randomSolution,
  refillings,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';

const SUM_KINDS = ['little-killer', 'arrow', 'region-sum-line', 'zipper-line', 'double-arrow'];

/** Cages that cover the grid, with the sums that a solution gives them. */
function cages({ grid }: Board, { digits }: Solution, random: Random): PlacedClue[] {
  const free = new Set(random.shuffled(grid.cells));
  const found: PlacedClue[] = [];
  for (const first of free) {
    const cells = [first];
    free.delete(first);
    for (let tries = 2 + random.below(grid.size); tries > 0; tries--) {
      const next = random.pick(grid.neighbours[random.pick(cells)]);
      if (!cells.some((cell) => digits[cell] === digits[next]) && free.delete(next)) cells.push(next);
    }
    found.push({ kind: 'killer-cage', cells, value: cells.reduce((sum, cell) => sum + digits[cell], 0) });
  }
  return found;
}

// Innies, outies and unions only appear where sums are dense, and a wrong one would lose the true grid.
test.each([4, 5, 6, 8, 9, 12, 16])(
  'dense sums on a side of %i keep the grid that they were read from',
  (size) => {
    const random = new Random(CLUE_SEED + size);
    for (let round = 0; round < (size > 9 ? 4 : 24); round++) {
      const rules = round % 3 === 2 && size > 5 && size <= 9 ? ['diagonal-rising', 'diagonal-falling'] : [];
      const empty = boardOf(
        size,
        rules.map((kind) => ({ kind, cells: [] })),
      );
      const solution = randomSolution(empty, random) ?? randomSolution(empty, random)!;
      const diagonals = empty.kindOf({ kind: 'little-killer' }).propose!(solution, empty);
      const clues = [
        ...cages(empty, solution, random).filter(() => round % 2 === 0 && random.below(12) > 0),
        ...random.shuffled(diagonals).slice(0, round % 4 ? 2 * size : 0),
        ...Array.from({ length: round % 7 }, () => empty.kindOf({ kind: random.pick(SUM_KINDS) })).flatMap(
          (kind) => trueSample(kind, solution, empty, random) ?? [],
        ),
      ];
      const board = withClues(empty, clues);
      expect(violations(board, solution)).toEqual([]);

      const { search, holds } = compile(board);
      search.begin({ assume: random.shuffled(solution.digits.map((digit, cell) => holds(cell, digit))) });
      expect([search.run(Infinity), search.run(Infinity)], JSON.stringify(board.puzzle)).toEqual([
        'solution',
        'exhausted',
      ]);
    }
  },
);

/** The usual boxes, with pairs of cells that hold the same digit swapped between them, so that the grid still fits. */
function irregularRegions({ grid }: Board, { digits }: Solution, random: Random) {
  const regionOf = grid.cells.map((cell) => grid.boxes.findIndex((box) => box.includes(cell)));
  for (let swaps = 1 + random.below(grid.size); swaps > 0; swaps--) {
    const a = random.pick(grid.cells);
    const b = random.pick(grid.cells.filter((cell) => digits[cell] === digits[a]));
    [regionOf[a], regionOf[b]] = [regionOf[b], regionOf[a]];
  }
  return grid.boxes.map((_, region) =>
    grid.cells.filter((cell) => regionOf[cell] === region).map((cell) => grid.nameOf(cell)),
  );
}

test.each([4, 6, 8, 9])('the law of leftovers on a side of %i loses no grid', (size) => {
  const random = new Random(CLUE_SEED + size);
  for (let round = 0; round < 25; round++) {
    const solution = randomSolution(boardOf(size), random)!;
    const empty = boardOf(size, [], { regions: irregularRegions(boardOf(size), solution, random) });
    const cells = random.shuffled(empty.grid.cells);
    const blanks = cells.splice(0, Math.min(cells.length - 2, 4 * size + 2 * (size - 4)));
    const grids = refillings(empty, solution.digits, blanks, Infinity).map((digits) => ({
      digits,
      tiles: null,
    }));
    const board = withClues(empty, givensOf(solution.digits, cells));
    expect(solutionKeys(engineSolutions(board)), JSON.stringify(board.puzzle)).toEqual(solutionKeys(grids));
  }
});
