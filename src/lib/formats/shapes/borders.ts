// Lines along the edges of cells, and the regions they mark out.
import type { Point } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { cellsAround, distance, meanOf } from './geometry.ts';

export type Regions = readonly (readonly Cell[])[];

export function sameRegions(a: Regions, b: Regions): boolean {
  const key = (regions: Regions): string =>
    regions
      .map((cells) => cells.toSorted().join())
      .sort()
      .join(' ');
  return key(a) === key(b);
}

/** The middle of each cell side that a line runs along. Undefined if any of it leaves the grid lines. */
export function sidesAlong(points: readonly Point[], { size }: Grid): Point[] | undefined {
  const crossings = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const onGrid = (crossing: Point, index: number): boolean =>
    distance(crossing, points[index]) < 0.2 &&
    Math.min(crossing.x, crossing.y) >= 0 &&
    Math.max(crossing.x, crossing.y) <= size;
  if (!crossings.every(onGrid)) return undefined;

  const sides: Point[] = [];
  for (let index = 1; index < crossings.length; index++) {
    const [from, to] = [crossings[index - 1], crossings[index]];
    if (from.x !== to.x && from.y !== to.y) return undefined;
    const step = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
    for (let at = from; distance(at, to) > 0; at = { x: at.x + step.x, y: at.y + step.y }) {
      sides.push(meanOf([at, { x: at.x + step.x, y: at.y + step.y }]));
    }
  }
  return sides.length ? sides : undefined;
}

/** The numbers of the edges that a line runs along. The grid's frame has none. */
export function edgesAlong(points: readonly Point[], grid: Grid): number[] | undefined {
  return sidesAlong(points, grid)?.flatMap((side) => {
    const [a, b] = cellsAround(grid, side);
    return b === undefined ? [] : [grid.edgeBetween(a, b)];
  });
}

/** The edges that part a region from another, or from cells in none. */
export function bordersOf(regions: readonly (readonly Cell[])[], grid: Grid): Set<number> {
  const regionOf = new Map(regions.flatMap((region) => region.map((cell) => [cell, region] as const)));
  return new Set(grid.edges.flatMap(([a, b], edge) => (regionOf.get(a) === regionOf.get(b) ? [] : [edge])));
}

/** The connected areas that some borders cut the grid into. */
export function areasWithin(borders: ReadonlySet<number>, grid: Grid): Cell[][] {
  const left = new Set(grid.cells);
  const areas: Cell[][] = [];
  for (const start of left) {
    const area = [start];
    left.delete(start);
    for (const cell of area) {
      const open = grid.neighbours[cell].filter((next) => !borders.has(grid.edgeBetween(cell, next)));
      area.push(...open.filter((next) => left.delete(next)));
    }
    areas.push(area.sort((a, b) => a - b));
  }
  return areas;
}

/** The regions that some borders draw: the usual boxes if all are there, or areas of one cell per digit. */
export function regionsWithin(borders: ReadonlySet<number>, grid: Grid): (readonly Cell[])[] | undefined {
  const boxes = [...bordersOf(grid.boxes, grid)];
  if (boxes.length && boxes.every((edge) => borders.has(edge))) return [...grid.boxes];
  const areas = areasWithin(borders, grid);
  return areas.every((area) => area.length === grid.size) ? areas : undefined;
}
