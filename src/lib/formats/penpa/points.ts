import type { Point } from '../../shapes/shapes.ts';
import { distance, snap } from '../shapes/geometry.ts';

/** From a cell's centre to: itself, its bottom right vertex, the edge below it and the edge to its right. */
const MAIN: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0.5, y: 0.5 },
  { x: 0, y: 0.5 },
  { x: 0.5, y: 0 },
];

/** From a cell's centre to its four inner corners, then its four inner sides. */
const INNER: readonly Point[] = [
  { x: -0.25, y: -0.25 },
  { x: 0.25, y: -0.25 },
  { x: -0.25, y: 0.25 },
  { x: 0.25, y: 0.25 },
  { x: 0, y: -0.3 },
  { x: 0.3, y: 0 },
  { x: -0.3, y: 0 },
  { x: 0, y: 0.3 },
];

const MARGIN = 2;

/** Penpa+ numbers every place on its canvas. This maps the numbers to points of the playing area, and back. */
export class PenpaPoints {
  private readonly width: number;
  private readonly height: number;
  private readonly count: number;
  private readonly origin: Point;

  /** `left` and `top` count the canvas's columns and rows that lie before the playing area. */
  constructor(columns: number, rows: number, left = 0, top = 0) {
    this.width = columns + 2 * MARGIN;
    this.height = rows + 2 * MARGIN;
    this.count = this.width * this.height;
    this.origin = { x: left + MARGIN, y: top + MARGIN };
  }

  pointOf(id: unknown): Point | undefined {
    const number = parseInt(String(id));
    if (!(number >= 0 && number < 12 * this.count)) return undefined;
    const block = Math.floor(number / this.count);
    const inner = number % (4 * this.count);
    const [cell, offset] =
      block < 4
        ? [number % this.count, MAIN[block]]
        : [Math.floor(inner / 4), INNER[(inner % 4) + (block < 8 ? 0 : 4)]];
    return {
      x: (cell % this.width) - this.origin.x + 0.5 + offset.x,
      y: Math.floor(cell / this.width) - this.origin.y + 0.5 + offset.y,
    };
  }

  /** The cell centre, vertex or edge middle nearest to a point. */
  idOf(point: Point): number {
    const { x, y } = snap(point);
    const [column, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const block = MAIN.findIndex((offset) => offset.x === x - 0.5 - column && offset.y === y - 0.5 - row);
    return block * this.count + this.cellId(column, row);
  }

  /** The inner corner or inner side nearest to a point. */
  innerIdOf({ x, y }: Point): number {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const gaps = INNER.map((offset) => distance(offset, { x: x - column - 0.5, y: y - row - 0.5 }));
    const place = gaps.indexOf(Math.min(...gaps));
    return 4 * ((place < 4 ? 1 : 2) * this.count + this.cellId(column, row)) + (place % 4);
  }

  private cellId(column: number, row: number): number {
    const within = (at: number, length: number): number => Math.max(0, Math.min(length - 1, at));
    return within(row + this.origin.y, this.height) * this.width + within(column + this.origin.x, this.width);
  }
}
