import type { Page } from '@playwright/test';
import type { Cell } from '../src/lib/puzzle/grid.ts';
import type { Clue } from '../src/lib/puzzle/puzzle.ts';
import type { Board } from '../src/lib/rules/board.ts';
import { clickOn, dragOver, takeTool } from '../tests/support/grid.ts';

type Input = () => Promise<unknown>;

/** A way over all the cells of an area that never leaves it. It steps diagonally only where it must. */
function tourOf(cells: readonly Cell[], { grid }: Board): Cell[] {
  const left = new Set(cells);
  const gap = (a: Cell, b: Cell): number =>
    Math.hypot(grid.rowOf(a) - grid.rowOf(b), grid.columnOf(a) - grid.columnOf(b));
  const visit = (cell: Cell): Cell[] => {
    left.delete(cell);
    const touching = cells.filter((next) => gap(cell, next) < 2).sort((a, b) => gap(cell, a) - gap(cell, b));
    return [cell, ...touching.flatMap((next) => (left.has(next) ? [...visit(next), cell] : []))];
  };
  const tour = visit(cells[0]);
  return tour.slice(0, Math.max(...cells.map((cell) => tour.indexOf(cell))) + 1);
}

/** The inputs by mouse and keyboard that put a clue on the grid. The last one completes it. */
export function inputsFor(page: Page, clue: Clue, board: Board): Input[] {
  const { name, gesture } = board.kindOf(clue);
  const { cells, text, value = '' } = clue;
  const inputs: Input[] = [];
  if (gesture.place === 'switch') {
    return [
      () => page.getByRole('button', { name: 'All clues' }).click(),
      () => page.getByRole('combobox', { name: 'Search the kinds of clue' }).fill(name),
      () => page.getByRole('dialog').getByRole('option').getByText(name, { exact: true }).click(),
    ];
  }
  // Or else the choice below would change the clue that is still in hand.
  inputs.push(() => page.keyboard.press('Escape'));
  inputs.push(() => takeTool(page, name));
  if (text) inputs.push(() => page.getByLabel(`${name}: which`).selectOption(text));
  if (gesture.place === 'area') {
    const tour = tourOf(board.place(clue).cells, board).map((cell) => board.grid.nameOf(cell));
    inputs.push(() => dragOver(page, ...tour));
  } else if (['line', 'tree'].includes(gesture.place)) inputs.push(() => dragOver(page, ...cells));
  else inputs.push(() => clickOn(page, cells.join(' ')));
  return [...inputs, ...[...`${value}`].map((key) => () => page.keyboard.press(key))];
}
