import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';

/** Passes on a solution that the rules' own checks accept. If they do not, the fault is ours. */
export function verified(board: Board, solution: Solution): Solution {
  const [violation] = violations(board, solution);
  if (violation) throw new Error(`The search found a solution that breaks the rules. ${violation.message}`);
  return solution;
}
