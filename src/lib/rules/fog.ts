import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Fog } from '../puzzle/puzzle.ts';
import type { Board } from './board.ts';

/** A cell and the eight around it. */
export const lampLight = (cell: Cell, grid: Grid): Cell[] =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((right) => grid.step(cell, down, right) ?? []));

/**
 * By cell, whether it is clear of fog once some cells hold their right digits. As in SudokuPad, a given clears no
 * cell but its own, and that only if the solver has worked it out.
 */
export function litCells(board: Board, isSolved: (cell: Cell) => boolean = () => false): boolean[] {
  const { grid } = board;
  const { fog } = board.puzzle;
  const lit = grid.cells.map(() => !fog);
  if (!fog) return lit;
  const light = (cells: readonly Cell[]): void => cells.forEach((cell) => (lit[cell] = true));
  const numbered = (names: readonly string[]): Cell[] => names.map((name) => board.cell(name));
  const givens = new Set(board.cluesOf('given').flatMap(({ cells, muted }) => (muted ? [] : cells)));
  light(numbered(fog.lit));
  if (!fog.triggers) {
    for (const cell of grid.cells.filter(isSolved)) light(givens.has(cell) ? [cell] : lampLight(cell, grid));
    return lit;
  }
  // A given that one trigger uncovers may complete another.
  const holdsDigit = (cell: Cell): boolean => isSolved(cell) || (lit[cell] && givens.has(cell));
  for (let waiting = fog.triggers; ;) {
    const fired = waiting.filter(({ cells }) => numbered(cells).every(holdsDigit));
    if (!fired.length) return lit;
    for (const { lights } of fired) light(numbered(lights));
    waiting = waiting.filter((trigger) => !fired.includes(trigger));
  }
}

export function fogSentence({ triggers }: Fog): string {
  const clears = triggers
    ? 'Correct digits may clear some of it, anywhere in the grid'
    : 'A correct digit clears it from its own cell and the eight around it';
  return `Fog hides part of the grid. ${clears}.`;
}
