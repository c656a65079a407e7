import type { ClueKind } from '../../core/kind.ts';
import { readCell, writeCell } from '../common/fpuzzles.ts';

interface CellMark extends Omit<ClueKind, 'group' | 'gesture' | 'order' | 'sample' | 'fpuzzles'> {
  /** Its key in f-puzzles, if it has one there. */
  readonly fpuzzles?: { readonly key: string };
}

/** A mark in one cell, with no value. */
export function cellMark({ fpuzzles, ...mark }: CellMark): ClueKind {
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
    fpuzzles: fpuzzles && {
      key: fpuzzles.key,
      write: ({ cells }, grid) => ({ cell: writeCell(cells[0], grid) }),
      read(entry, grid) {
        const cell = readCell(entry.cell, grid);
        return cell === undefined ? undefined : [{ kind, cells: [cell] }];
      },
    },
    ...mark,
  };
}
