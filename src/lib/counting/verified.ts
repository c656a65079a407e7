import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { isNormal, normalFor } from '../rules/writings.ts';
import { hasForm, pack, type Packed, unpack } from './packed.ts';

/** Passes on a solution that the rules' own checks accept. If they do not, the fault is ours. */
export function verified(board: Board, solution: Solution): Solution {
  const [violation] = violations(board, solution);
  if (violation) throw new Error(`The search found a solution that breaks the rules. ${violation.message}`);
  return solution;
}

/** Whether a solution from anywhere, even one made for another grid, solves a board and is written as its search writes it. */
export function solves(packed: Packed, board: Board): boolean {
  if (!hasForm(packed, board)) return false;
  const solution = unpack(packed, board);
  // A solution from before some edits mostly breaks one of the latest clues, which is far quicker to find.
  const isBroken = (clue: PlacedClue): boolean => !board.kindOf(clue).check(clue, solution, board);
  if (board.activeClues().findLast(isBroken)) return false;
  return isNormal(solution, board) && !violations(board, solution).length;
}

/** A solution from anywhere as the board's search writes it, if it solves the board. */
export function asSolutionOf(packed: Packed | undefined, board: Board): Packed | undefined {
  if (packed === undefined || !hasForm(packed, board)) return undefined;
  const normal = pack(normalFor(unpack(packed, board), board));
  return solves(normal, board) ? normal : undefined;
}
