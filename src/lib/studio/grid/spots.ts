import type { Point } from '$lib/shapes/shapes.ts';
import type { Cell, Grid, Position } from '$lib/puzzle/grid.ts';

/**
 * The spots that a tool acts on. A `path` runs through cells too, but only near their middles,
 * so that a drag across a corner is one diagonal step.
 */
export type Lattice = 'cells' | 'path' | 'edges' | 'corners' | 'points' | 'ring' | 'anywhere';

/** A drag so far. The pointer and the keyboard both make one. */
export interface Trail {
  /** What a click here would mean, even if it is not quite on a spot. */
  readonly start: Point;
  readonly passed: readonly Point[];
  readonly last: Point;
}

/** How near a drag must come to a spot to take it in. */
const REACH: Readonly<Record<Lattice, number>> = {
  cells: 0.62,
  path: 0.44,
  edges: 0.3,
  corners: 0.5,
  points: 0.25,
  ring: 0.44,
  anywhere: 0.5,
};
const SAMPLES_PER_CELL = 10;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function positionAt({ x, y }: Point): Position {
  return { row: Math.floor(y), column: Math.floor(x) };
}

export function cellAt(grid: Grid, point: Point): Cell | undefined {
  const { row, column } = positionAt(point);
  return grid.at(row, column);
}

/** The cells that touch a spot: one at a centre, two at an edge, four at a corner. */
export function cellsAround(grid: Grid, { x, y }: Point): Cell[] {
  const near = [-0.1, 0.1].flatMap((down) => [-0.1, 0.1].map((right) => ({ x: x + right, y: y + down })));
  return [...new Set(near.flatMap((point) => cellAt(grid, point) ?? []))];
}

export function nearestSpot(lattice: Lattice, size: number, point: Point): Point {
  const middle = (at: number, ring = 0): number => clamp(Math.floor(at), -ring, size - 1 + ring) + 0.5;
  const line = (at: number): number => clamp(Math.round(at), 1, size - 1);
  const half = (at: number): number => clamp(Math.round(2 * at) / 2, 0.5, size - 0.5);
  const side = (at: number): number => (at < size / 2 ? -0.5 : size + 0.5);
  const nearer = (a: Point, b: Point): Point => (distance(a, point) <= distance(b, point) ? a : b);
  const { x, y } = point;
  switch (lattice) {
    case 'edges':
      return nearer({ x: line(x), y: middle(y) }, { x: middle(x), y: line(y) });
    case 'corners':
      return { x: line(x), y: line(y) };
    case 'points':
      return { x: half(x), y: half(y) };
    case 'ring':
      return nearer({ x: middle(x, 1), y: side(y) }, { x: side(x), y: middle(y, 1) });
    case 'anywhere':
      return { x: middle(x, 1), y: middle(y, 1) };
    default:
      return { x: middle(x), y: middle(y) };
  }
}

/** Nothing, if the point is too far from every spot to mean one. */
export function startTrail(lattice: Lattice, size: number, point: Point): Trail | undefined {
  const start = nearestSpot(lattice, size, point);
  const gap = distance(start, point);
  if (gap > 0.75) return undefined;
  // A border drawn from a corner must not begin with whichever edge happened to be nearest.
  return { start, passed: lattice === 'edges' && gap > REACH.edges ? [] : [start], last: point };
}

/** A line that leapt would be drawn over cells that it does not hold, so a path takes them in. */
function stepsBetween(from: Point, to: Point): Point[] {
  const next = { x: from.x + Math.sign(to.x - from.x), y: from.y + Math.sign(to.y - from.y) };
  return distance(next, to) === 0 ? [next] : [next, ...stepsBetween(next, to)];
}

/** Takes in every spot on the straight way to `point`, however few events a fast drag sends. */
export function extendTrail(lattice: Lattice, size: number, trail: Trail, point: Point): Trail {
  const { last } = trail;
  const passed = [...trail.passed];
  const samples = Math.ceil(distance(last, point) * SAMPLES_PER_CELL);
  for (let sample = 1; sample <= samples; sample++) {
    const share = sample / samples;
    const at = { x: last.x + (point.x - last.x) * share, y: last.y + (point.y - last.y) * share };
    // From the ring, a drag points into the grid.
    const spot = nearestSpot(lattice === 'ring' ? 'anywhere' : lattice, size, at);
    const before = passed.at(-1);
    if (distance(spot, at) > REACH[lattice] || (before && distance(spot, before) === 0)) continue;
    passed.push(...(lattice === 'path' && before ? stepsBetween(before, spot) : [spot]));
  }
  return { ...trail, passed, last: point };
}

export function spotsOf({ start, passed }: Trail): readonly Point[] {
  return passed.length ? passed : [start];
}

/** Where an arrow key takes the cursor. Among edges and points it goes half a cell, so that it reaches them all. */
export function stepCursor(lattice: Lattice, size: number, { x, y }: Point, step: Point): Point {
  if (lattice === 'edges' || lattice === 'points') {
    const half = (at: number, by: number): number => clamp(at + by / 2, 0.5, size - 0.5);
    return { x: half(x, step.x), y: half(y, step.y) };
  }
  let next = { x: x + step.x, y: y + step.y };
  const inside = (at: number): boolean => at > 0 && at < size;
  while (lattice === 'ring' && inside(next.x) && inside(next.y)) {
    next = { x: next.x + step.x, y: next.y + step.y };
  }
  return nearestSpot(lattice, size, next);
}
