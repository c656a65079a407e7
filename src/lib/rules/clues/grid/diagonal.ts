import type { ClueKind } from '../../core/kind.ts';
import { allDiffer } from '../common/lists.ts';
import { gridRule } from './family.ts';

function diagonal(rising: boolean): ClueKind {
  return gridRule({
    id: rising ? 'diagonal-rising' : 'diagonal-falling',
    name: rising ? 'Rising diagonal' : 'Falling diagonal',
    sentence: () =>
      `Digits do not repeat on the marked diagonal from ${rising ? 'bottom left to top' : 'top left to bottom'} right.`,
    constrain: (model) =>
      model.distinct(model.grid.rows.map((row, index) => row[rising ? row.length - 1 - index : index])),
    check: (digits, { grid, size }) =>
      allDiffer(
        digits.filter((_, cell) =>
          rising
            ? grid.rowOf(cell) + grid.columnOf(cell) === size - 1
            : grid.rowOf(cell) === grid.columnOf(cell),
        ),
      ),
    draw: (_, { size }) => [
      {
        type: 'line',
        points: [
          { x: 0, y: rising ? size : 0 },
          { x: size, y: rising ? 0 : size },
        ],
        colour: '#34BBE6',
        width: 0.035,
      },
    ],
    fpuzzles: { flag: rising ? 'diagonal+' : 'diagonal-' },
    words: /diagonal/i,
    customary: true,
  });
}

export const diagonalRising = diagonal(true);
export const diagonalFalling = diagonal(false);
