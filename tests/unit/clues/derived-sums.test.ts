import { expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import { compile } from '../../../src/lib/model/compile.ts';
import type { Solution } from '../../../src/lib/puzzle/puzzle.ts';
import type { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import type { PlacedClue } from '../../../src/lib/rules/kind.ts';
import { boardOf, CLUE_SEED, randomSolution, trueSample, withClues } from '../../support/clue-boards.ts';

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
