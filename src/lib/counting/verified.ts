import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';

/** Passes on a solution that the rules' own checks accept. If they do not, the fault is ours. */
export function verified(board: Board, solution: Solution): Solution {
  const [violation] = violations(board, solution);
  if (violation) throw new Error(`The search found a solution that breaks the rules. ${violation.message}`);
  return solution;
}

/**
 * Whether a solution from anywhere, even one made for another grid, solves a board. Its tiles must be numbered as the
 * search numbers them, or a count would take it for a second solution.
 */
export function solves(solution: Solution, board: Board): boolean {
  const { digits, tiles } = solution;
  const { length } = board.grid.cells;
  if (digits.length !== length || (tiles?.length ?? 0) !== (board.ruleset.tiling ? length : 0)) return false;
  const numbers = [...new Set(tiles)].filter((tile) => tile !== NO_TILE);
  return numbers.every((tile, index) => tile === index) && !violations(board, solution).length;
}
