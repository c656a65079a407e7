import { relate, rises } from '../../../model/pairs.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { centreOf } from '../../../puzzle/points.ts';
import type { LineShape, Point } from '../../../shapes/shapes.ts';
import type { BoardView, ClueKind } from '../../core/kind.ts';
import { allOf, anyOf, NEIGHBOURS } from '../../core/words.ts';
import { shading } from '../common/figures.ts';
import { cellMark } from './family.ts';

/** An inequality sign just inside a cell's side, its tip outwards or inwards. */
function chevron(centre: Point, neighbour: Point, outwards: boolean): LineShape {
  const [x, y] = [neighbour.x - centre.x, neighbour.y - centre.y];
  const at = (out: number, aside: number): Point => ({
    x: centre.x + out * x + aside * y,
    y: centre.y + out * y + aside * x,
  });
  const [tip, ends] = outwards ? [0.44, 0.35] : [0.35, 0.44];
  return {
    type: 'line',
    points: [at(ends, -0.12), at(tip, 0), at(ends, 0.12)],
    colour: '#444444',
    width: 0.03,
  };
}

function extreme(id: string, name: string, high: boolean): ClueKind {
  /** A muted mark still spares its neighbours the comparison, or muting it would tighten them. */
  const rivals = (cell: Cell, board: BoardView): Cell[] => {
    const marked = board.cluesOf(id).map(({ cells }) => cells[0]);
    return board.grid.neighbours[cell].filter((other) => !marked.includes(other));
  };
  const standsAlone = (cell: Cell, board: BoardView): boolean =>
    rivals(cell, board).length === board.grid.neighbours[cell].length;

  const kind = cellMark({
    id,
    name,
    sentence: () =>
      `A ${id} cell, shaded and with signs that point ${high ? 'outwards' : 'inwards'}, is ` +
      `${high ? 'greater' : 'less'} than each cell beside it that is not a ${id} too.`,
    constrain({ cells: [cell] }, model, board) {
      for (const other of rivals(cell, board)) {
        if (high) relate(model, other, cell, rises);
        else relate(model, cell, other, rises);
      }
    },
    check: ({ cells: [cell] }, { digits }, board) =>
      board.grid.neighbours[cell].every(
        (other) =>
          (high ? digits[cell] > digits[other] : digits[cell] < digits[other]) ||
          board.clues.some((clue) => clue.kind === id && clue.cells[0] === other),
      ),
    draw: ({ cells: [cell] }, board) => [
      ...shading(board.grid, [cell], high ? '#D6D6D6' : '#E8E8E8'),
      ...rivals(cell, board).map((other) =>
        chevron(centreOf(board.grid, cell), centreOf(board.grid, other), high),
      ),
    ],
    fpuzzles: { key: id },
    // Deleting one of two neighbours would tighten the other.
    dictated: (board) => board.cluesOf(id).some(({ cells }) => !standsAlone(cells[0], board)),
  });
  return {
    ...kind,
    words: high
      ? anyOf(/fortress|maximum (cell|digit)/, allOf(/(greater|larger|higher) th[ae]n/, NEIGHBOURS))
      : anyOf(/minimum (cell|digit)/, allOf(/(less|smaller|lower) th[ae]n/, NEIGHBOURS)),
    gesture: { ...kind.gesture, replaces: [high ? 'minimum' : 'maximum'] },
    propose: (solution, board) =>
      kind.propose?.(solution, board).filter(({ cells }) => standsAlone(cells[0], board)) ?? [],
  };
}

export const minimum = extreme('minimum', 'Minimum', false);
export const maximum = extreme('maximum', 'Maximum', true);
