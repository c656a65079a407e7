import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import { type Ray, raysFrom } from '$lib/rules/rays.ts';
import { cellsOfStroke, type GestureRule, isHeld, replace } from './move.ts';

/** The arrow that points most nearly from one cell to another, so that a drag may wobble or overshoot. */
function rayTowards(grid: Grid, cell: Cell, target: Cell): Ray {
  const angle = (to: Cell): number =>
    Math.atan2(grid.rowOf(to) - grid.rowOf(cell), grid.columnOf(to) - grid.columnOf(cell));
  const nearness = ([, neighbour]: Ray): number => Math.cos(angle(neighbour) - angle(target));
  return raysFrom(grid, cell).reduce((best, ray) => (nearness(ray) > nearness(best) ? ray : best));
}

/** A drag out of a cell adds the arrow that points that way, or takes it off. A click picks, then removes. */
export const toggleRays: GestureRule = (stroke, desk) => {
  const { grid } = desk.board;
  const cells = cellsOfStroke(stroke, desk.board);
  const [cell, target] = [cells[0], cells[cells.length - 1]];
  const old = desk.clues.find((clue) => clue.cells[0] === cell);
  if (cells.length === 1) {
    if (!old) return { refusal: 'Drag from the cell the way that its arrow points.' };
    return isHeld(old, desk) && !desk.held?.fresh ? { remove: [old] } : { pick: old };
  }
  if (target === cell) return {};

  const [, aimed] = rayTowards(grid, cell, target);
  const had = (neighbour: Cell): boolean => !!old?.lines?.some((ray) => ray[1] === neighbour);
  const lines = raysFrom(grid, cell).filter(([, neighbour]) => had(neighbour) !== (neighbour === aimed));
  if (!old) return { add: [{ ...desk.blank, cells: [cell], lines }] };
  return lines.length ? replace(old, { ...old, lines }) : { remove: [old] };
};
