import type { ClueKind } from '../../kind.ts';
import { readCell, writeCell } from '../fpuzzles.ts';

type CellMark = Omit<ClueKind, 'group' | 'gesture' | 'order' | 'sample' | 'fpuzzles'>;

/** A mark in one cell, with no value. f-puzzles lists it under the same id. */
export function cellMark(mark: CellMark): ClueKind {
  const { id: kind, check } = mark;
  return {
    group: 'cells',
    gesture: { place: 'cell' },
    order: 'free',
    sample: (random, { grid }) => ({ kind, cells: [random.pick(grid.cells)] }),
    propose: (solution, board) =>
      board.grid.cells
        .map((cell) => ({ kind, cells: [cell] }))
        .filter((clue) => check(clue, solution, board)),
    fpuzzles: {
      key: kind,
      write: ({ cells }, grid) => ({ cell: writeCell(cells[0], grid) }),
      read(entry, grid) {
        const cell = readCell(entry.cell, grid);
        return cell === undefined ? undefined : [{ kind, cells: [cell] }];
      },
    },
    ...mark,
  };
}
