import { centreOf } from '../../puzzle/points.ts';
import { type Colour, INK, type LineShape, type Point } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';

/** One arrow of a directed cell, as in its clue's `lines`: the cell, then the neighbour that it points at. */
export type Ray = readonly Cell[];

/** Clockwise from the top, which is the order that a cell's arrows are kept in. */
export const DIRECTIONS = [
  { down: -1, right: 0, name: 'up' },
  { down: -1, right: 1, name: 'up-right' },
  { down: 0, right: 1, name: 'right' },
  { down: 1, right: 1, name: 'down-right' },
  { down: 1, right: 0, name: 'down' },
  { down: 1, right: -1, name: 'down-left' },
  { down: 0, right: -1, name: 'left' },
  { down: -1, right: -1, name: 'up-left' },
] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** Undefined unless the ray is two cells that share a side or a corner. */
export function directionOf(grid: Grid, ray: Ray): Direction | undefined {
  if (ray.length !== 2) return undefined;
  return DIRECTIONS.find(({ down, right }) => grid.step(ray[0], down, right) === ray[1]);
}

/** Every arrow that a cell could have. */
export function raysFrom(grid: Grid, cell: Cell): Ray[] {
  return DIRECTIONS.flatMap(({ down, right }) => {
    const neighbour = grid.step(cell, down, right);
    return neighbour === undefined ? [] : [[cell, neighbour]];
  });
}

/** The cells that an arrow points at, from the neighbour to the rim of the grid. Its own cell is not one. */
export function rayCells(grid: Grid, [cell, neighbour]: Ray): Cell[] {
  const down = grid.rowOf(neighbour) - grid.rowOf(cell);
  const right = grid.columnOf(neighbour) - grid.columnOf(cell);
  const next = grid.step(neighbour, down, right);
  return [neighbour, ...(next === undefined ? [] : rayCells(grid, [neighbour, next]))];
}

/** Small arrows at the rim of their cell, which leave its middle free for a digit. */
export function drawRays(grid: Grid, rays: readonly Ray[], colour: Colour = INK): LineShape[] {
  return rays.map(([cell, neighbour]) => {
    const [from, to] = [centreOf(grid, cell), centreOf(grid, neighbour)];
    const along = (share: number): Point => ({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
    const isDiagonal = from.x !== to.x && from.y !== to.y;
    const points = (isDiagonal ? [0.26, 0.41] : [0.27, 0.45]).map(along);
    return { type: 'line', points, colour, width: 0.035, head: 0.12 };
  });
}
