import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from './board.ts';
import type { Violation } from './core/violation.ts';

/** Every way in which a finished solution breaks the board's rules. The engine plays no part in it. */
export function violations(board: Board, solution: Solution): Violation[] {
  const { grid } = board;
  const { digits } = solution;
  const unfilled = grid.cells.filter((cell) => !(digits[cell] >= 1 && digits[cell] <= board.size));
  if (unfilled.length) return [{ rule: 'digits', message: 'A cell has no digit.', cells: unfilled }];

  const found: Violation[] = [];
  const houses = { row: grid.rows, column: grid.columns, region: board.regions };
  for (const [rule, groups] of Object.entries(houses)) {
    for (const cells of groups) {
      if (new Set(cells.map((cell) => digits[cell])).size < cells.length) {
        found.push({ rule, message: `A digit repeats in a ${rule}.`, cells });
      }
    }
  }
  for (const layer of board.layers) found.push(...layer.violations(solution, board));
  for (const clue of board.activeClues()) {
    const kind = board.kindOf(clue);
    if (!kind.check(clue, solution, board)) {
      found.push({ rule: kind.id, message: `${kind.name}: the clue is broken.`, cells: clue.cells });
    }
  }
  return found;
}
