// A finished shading, as the plain checks see it.
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import { type Shade, SHADED } from '../../puzzle/shading.ts';

export const shadeAt = ({ shading }: Solution, cell: Cell): Shade =>
  shading?.[cell] === SHADED ? 'shaded' : 'unshaded';

/** The cells of a cell's colour that are joined to it through edges, itself included, in reading order. */
export function groupAt(solution: Solution, cell: Cell, grid: Grid): Cell[] {
  const shade = shadeAt(solution, cell);
  const group = new Set([cell]);
  for (const member of group)
    for (const next of grid.neighbours[member]) if (shadeAt(solution, next) === shade) group.add(next);
  return [...group].sort((a, b) => a - b);
}

/** The connected groups of a colour. */
export function groupsOf(solution: Solution, shade: Shade, grid: Grid): Cell[][] {
  const waiting = new Set(grid.cells.filter((cell) => shadeAt(solution, cell) === shade));
  const groups: Cell[][] = [];
  for (const first of waiting) {
    const group = groupAt(solution, first, grid);
    for (const cell of group) waiting.delete(cell);
    groups.push(group);
  }
  return groups;
}
