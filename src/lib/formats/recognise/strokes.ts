import type { LineShape, Point } from '../../shapes/shapes.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { cellAt, cellCentre, distance } from '../shapes/geometry.ts';
import type { Canvas } from './figure.ts';

/** A line through the middles of cells. */
export interface Stroke {
  readonly shape: LineShape;
  readonly cells: readonly Cell[];
}

/** How far a line's inner points may be from a cell's centre. Its ends often stop short, so they may be anywhere. */
const SLACK = 0.36;

/** Moves an end a little away from its neighbour, so that one that stops on a cell's side falls into the cell. */
function extended(end: Point, neighbour: Point): Point {
  const share = 0.02 / (distance(end, neighbour) || 1);
  return { x: end.x + share * (end.x - neighbour.x), y: end.y + share * (end.y - neighbour.y) };
}

function strokeOf(shape: LineShape, { grid, exact }: Canvas): Stroke | undefined {
  const { points, fill } = shape;
  const last = points.length - 1;
  const alongGridLine = (axis: 'x' | 'y'): boolean =>
    Math.abs(points[0][axis] - Math.round(points[0][axis])) + Math.abs(points[0][axis] - points[1][axis]) <
    0.2;
  if (fill || last < 1 || alongGridLine('x') || alongGridLine('y')) return undefined;
  if (points.slice(1, -1).some((point) => distance(point, cellCentre(point)) > SLACK)) return undefined;

  const cells: Cell[] = [];
  const ends = points
    .with(0, extended(points[0], points[1]))
    .with(last, extended(points[last], points[last - 1]));
  for (const point of ends) {
    const cell = cellAt(grid, point);
    if (cell === undefined) return undefined;
    const previous = cells.at(-1) ?? cell;
    const [down, right] = [
      grid.rowOf(cell) - grid.rowOf(previous),
      grid.columnOf(cell) - grid.columnOf(previous),
    ];
    const straight = !down || !right || Math.abs(down) === Math.abs(right);
    const skipped = straight && !exact ? Math.max(Math.abs(down), Math.abs(right)) - 1 : 0;
    for (let step = 1; step <= skipped; step++) {
      cells.push(previous + step * (Math.sign(down) * grid.size + Math.sign(right)));
    }
    if (cell !== cells.at(-1)) cells.push(cell);
  }
  return cells.length > 1 ? { shape, cells } : undefined;
}

export function strokesOn(canvas: Canvas): Stroke[] {
  return [...canvas.shapes].flatMap((shape) => (shape.type === 'line' && strokeOf(shape, canvas)) || []);
}

/** A path from a root, such as a bulb, and the stroke that ends it. */
export interface Branch<Root> {
  readonly root: Root;
  readonly cells: readonly Cell[];
  readonly stroke: Stroke;
  /** The branch that it grows from. */
  readonly parent?: Branch<Root>;
}

/** A stroke as it was drawn, and backwards unless a head fixes its direction. */
export function directionsOf({ shape, cells }: Stroke): (readonly Cell[])[] {
  return shape.head ? [cells] : [cells, cells.toReversed()];
}

/** Adds to some branches every stroke that starts on one of them and `fits` it, and so on outwards. */
export function grow<Root>(
  rooted: readonly Branch<Root>[],
  strokes: readonly Stroke[],
  fits: (stroke: Stroke, parent: Stroke) => boolean,
): Branch<Root>[] {
  const waiting = new Set(strokes);
  for (const { stroke } of rooted) waiting.delete(stroke);
  const branches = [...rooted];
  // The loop also reaches the branches that it appends.
  for (const parent of branches) {
    for (const stroke of waiting) {
      const cells = directionsOf(stroke).find(([first]) => parent.cells.includes(first));
      if (!cells || !fits(stroke, parent.stroke)) continue;
      const stem = parent.cells.slice(0, parent.cells.indexOf(cells[0]));
      branches.push({ root: parent.root, cells: [...stem, ...cells], stroke, parent });
      waiting.delete(stroke);
    }
  }
  return branches;
}
