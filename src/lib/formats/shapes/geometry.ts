import type { Colour, LineShape, PatchShape, Point, Shape, TextShape } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** The nearest cell centre, edge middle or crossing: all the places that f-puzzles and Penpa+ have. */
export function snap({ x, y }: Point): Point {
  return { x: Math.round(2 * x) / 2 + 0, y: Math.round(2 * y) / 2 + 0 };
}

/** The centre of the cell that a point lies in. */
export function cellCentre({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

export function cellAt(grid: Grid, { x, y }: Point): Cell | undefined {
  return grid.at(Math.floor(y), Math.floor(x));
}

/** The centres of the one, two or four cells that meet at the place nearest to a point, in reading order. */
export function centresAround(point: Point): Point[] {
  const { x, y } = snap(point);
  const sides = (at: number): number[] => (Number.isInteger(at) ? [at - 0.5, at + 0.5] : [at]);
  return sides(y).flatMap((y) => sides(x).map((x) => ({ x, y })));
}

export function cellsAround(grid: Grid, point: Point): Cell[] {
  return centresAround(point).flatMap((centre) => cellAt(grid, centre) ?? []);
}

/** The points that say where a shape is. */
export function anchorsOf(shape: Shape): readonly Point[] {
  if (shape.type === 'line') return shape.points;
  return shape.type === 'cage' ? shape.cells.map(cellCentre) : [shape.centre];
}

/** The grid's cells that some shapes lie on, in reading order. */
export function cellsUnder(grid: Grid, shapes: readonly Shape[]): Cell[] {
  const cells = shapes.flatMap(anchorsOf).flatMap((point) => cellsAround(grid, point));
  return [...new Set(cells)].sort((a, b) => a - b);
}

/** A whole cell's colour. */
export function isCellFill(
  shape: Shape,
): shape is PatchShape & { readonly type: 'box'; readonly fill: Colour } {
  if (shape.type !== 'box' || !shape.fill || (shape.angle ?? 0) % 90) return false;
  const whole = Math.abs(shape.width - 1) < 0.06 && Math.abs(shape.height - 1) < 0.06;
  return whole && distance(shape.centre, cellCentre(shape.centre)) < 0.06;
}

export function moved(shape: Shape, right: number, down: number): Shape {
  const move = ({ x, y }: Point): Point => ({ x: x + right, y: y + down });
  if (shape.type === 'line') return { ...shape, points: shape.points.map(move) };
  return shape.type === 'cage'
    ? { ...shape, cells: shape.cells.map(move) }
    : { ...shape, centre: move(shape.centre) };
}

/** A rectangle of whole cells. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** The least rectangle that holds the cells these points lie in. */
export function areaAround(points: readonly Point[]): Area {
  const span = (axis: 'x' | 'y'): [number, number] => {
    const sorted = points.map((point) => Math.floor(point[axis])).sort((a, b) => a - b);
    return sorted.length ? [sorted[0], sorted[sorted.length - 1] - sorted[0] + 1] : [0, 0];
  };
  const [[top, rows], [left, columns]] = [span('y'), span('x')];
  return { top, left, rows, columns };
}

export const pointKey = ({ x, y }: Point): string => `${x},${y}`;

/** A line along the side of a cell that has this middle. */
export function sideLine({ x, y }: Point, colour: Colour, width: number): LineShape {
  const points = [-0.5, 0.5].map((half) => (Number.isInteger(x) ? { x, y: y + half } : { x: x + half, y }));
  return { type: 'line', layer: 'over', points, colour, width };
}

/** A small text in the top left corner of a cell. */
export function isCellLabel({ centre: { x, y }, size }: TextShape): boolean {
  const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
  return size <= 0.3 && across > 0.1 && across < 0.45 && down > 0.14 && down < 0.3;
}
