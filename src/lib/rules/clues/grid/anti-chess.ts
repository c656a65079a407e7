import type { ClueKind } from '../../core/kind.ts';
import { allOf, anyOf, LOCAL, NEGATION, SUM, without } from '../../core/words.ts';
import { gridRule } from './family.ts';

/**
 * `leaps` are the piece's moves down the grid that leave both row and column, as rows and columns crossed.
 * `reach` is the square of their length.
 */
function antiChess(piece: string, leaps: readonly (readonly [number, number])[], reach: number): ClueKind {
  // As in "a king's or a knight's move". Within one row or column the digits differ anyway.
  const move = new RegExp(`\\b${piece}\\W?s?\\W?\\b.{0,30}\\bmove`);
  const reached = reach === 2 ? anyOf(move, /diagonally (adjacent|touch)|(touch|meet)\w* diagonally/) : move;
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
    words: anyOf(
      new RegExp(`anti-? ?${piece}\\b`),
      allOf(
        reached,
        /\bsame\b|identical|repeat|differ(ent)?\b(?! by)|equal|itself|twice|match/,
        anyOf(NEGATION, /differ/),
        without(
          /\b(like|unlike|similar|instead|rather than|at least one|consecutive|parity|odd|even digits)\b/,
        ),
        without(LOCAL),
        without(SUM),
      ),
    ),
  });
}

// prettier-ignore
export const antiKnight = antiChess('knight', [[1, -2], [1, 2], [2, -1], [2, 1]], 5);
// prettier-ignore
export const antiKing = antiChess('king', [[1, -1], [1, 1]], 2);
