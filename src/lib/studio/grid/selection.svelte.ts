import { centreOf } from '$lib/puzzle/points.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import { cellAt, extendTrail, startTrail, type Trail } from './spots.ts';

/** The selected cells of a grid, and the cursor that the arrow keys move. */
export class Selection {
  private chosen: readonly Cell[] = $state.raw([]);
  private last: Cell = $state(0);
  private drag?: { trail: Trail; readonly removing: boolean };
  private readonly gridOf: () => Grid;

  /** The grid is asked for each time, since an edit may change its size. */
  constructor(gridOf: () => Grid) {
    this.gridOf = gridOf;
  }

  get cells(): readonly Cell[] {
    return this.chosen.filter((cell) => cell < this.gridOf().cells.length);
  }

  get cursor(): Cell {
    return Math.min(this.last, this.gridOf().cells.length - 1);
  }

  select(cells: readonly Cell[]): void {
    this.chosen = cells;
    if (cells.length && !cells.includes(this.last)) this.last = cells[0];
  }

  /** Starts a drag. When `adding`, one that starts on a selected cell deselects. */
  press(point: Point, adding: boolean): void {
    const grid = this.gridOf();
    const cell = cellAt(grid, point);
    const trail = startTrail('cells', grid.size, point);
    if (!adding) this.chosen = [];
    this.drag = trail && cell !== undefined ? { trail, removing: this.chosen.includes(cell) } : undefined;
    this.dragTo(point);
  }

  dragTo(point: Point): void {
    if (!this.drag) return;
    const grid = this.gridOf();
    const trail = extendTrail('cells', grid.size, this.drag.trail, point);
    this.drag.trail = { ...trail, passed: [] };
    for (const spot of trail.passed) this.set(cellAt(grid, spot) ?? this.last, !this.drag.removing);
  }

  /** Moves the cursor, round the grid's edge if need be. With nothing selected it first shows where it is. */
  move(step: Point, extending: boolean): void {
    const grid = this.gridOf();
    const { x, y } = centreOf(grid, this.cursor);
    const wrap = (at: number): number => (at + grid.size) % grid.size;
    const next = this.cells.length ? cellAt(grid, { x: wrap(x + step.x), y: wrap(y + step.y) }) : undefined;
    if (!extending) this.chosen = [];
    this.set(next ?? this.cursor, true);
  }

  private set(cell: Cell, selected: boolean): void {
    this.last = cell;
    if (this.chosen.includes(cell) === selected) return;
    this.chosen = selected ? [...this.chosen, cell] : this.chosen.filter((other) => other !== cell);
  }
}
