import { type Allowance, coverPlainly } from '../engine/plain-cover.ts';
import { digitsAlone, type Solution } from '../puzzle/puzzle.ts';
import type { Built } from './compile.ts';

/** Enough for the hardest 9×9 sudokus, and only a few milliseconds lost where it is not. */
const ALLOWANCE: Allowance = { decisions: 1500, solutions: 16 };

/** All the solutions of a plain sudoku, if they are few and come quickly. */
export function solveOutright({ model, facts }: Built): Solution[] | undefined {
  if (facts.length) return undefined;
  const { grid, size } = model;
  // The cells' variables are the model's first facts, in order.
  const first = model.holds(0, 1);
  return coverPlainly(model.problem, ALLOWANCE)?.map((chosen) => {
    const digits = grid.cells.map(() => 0);
    for (const fact of chosen) {
      const index = (fact - first) >> 1;
      if (index < digits.length * size) digits[Math.floor(index / size)] = (index % size) + 1;
    }
    return digitsAlone(digits);
  });
}
