import type { ClueKind } from '../../core/kind.ts';
import { gridRule } from './family.ts';

/**
 * `leaps` are the piece's moves down the grid that leave both row and column, as rows and columns crossed.
 * `reach` is the square of their length.
 */
function antiChess(piece: string, leaps: readonly (readonly [number, number])[], reach: number): ClueKind {
  return gridRule({
    id: `anti-${piece}`,
    name: `Anti-${piece}`,
    sentence: () => `Cells a chess ${piece}'s move apart never hold the same digit.`,
    constrain(model) {
      for (const cell of model.grid.cells) {
        for (const [down, right] of leaps) {
          const other = model.grid.step(cell, down, right);
          if (other !== undefined) model.differ(cell, other);
        }
      }
    },
    check(digits, { grid }) {
      const squaredDistance = (a: number, b: number): number =>
        (grid.rowOf(a) - grid.rowOf(b)) ** 2 + (grid.columnOf(a) - grid.columnOf(b)) ** 2;
      return digits.every((digit, a) =>
        digits.every((other, b) => other !== digit || squaredDistance(a, b) !== reach),
      );
    },
    fpuzzles: { flag: `anti${piece}` },
    words: new RegExp(`anti-? ?${piece}|\\b${piece}['’]?s?['’]? move`, 'i'),
  });
}

// prettier-ignore
export const antiKnight = antiChess('knight', [[1, -2], [1, 2], [2, -1], [2, 1]], 5);
// prettier-ignore
export const antiKing = antiChess('king', [[1, -1], [1, 1]], 2);
