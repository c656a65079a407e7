import type { Cell } from '../../puzzle/grid.ts';
import type { BoardView, PlacedClue } from './kind.ts';

/** The cells that a clue lies on. The neighbours that a directed cell points at are not among them. */
export function coveredCells(clue: PlacedClue, board: BoardView): Cell[] {
  const lines = board.kindOf(clue).gesture.place === 'rays' ? [] : (clue.lines ?? []);
  return [...new Set([...clue.cells, ...lines.flat()])];
}
