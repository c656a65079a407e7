import type { Point } from '$lib/shapes/shapes.ts';
import {
  distance,
  extendTrail,
  type Lattice,
  nearestSpot,
  spotsOf,
  startTrail,
  stepCursor,
  type Trail,
} from '../grid/spots.ts';

interface Paper {
  readonly lattice: Lattice;
  readonly size: number;
}

/** Makes the same strokes from a pointer's drag and from the arrow keys. */
export class Pen {
  private readonly paper: () => Paper;
  private readonly paperKey: string = $derived.by(() => JSON.stringify(this.paper()));
  /** It ends when the paper changes under it, as when an undo brings back another size or takes the tool away. */
  private trail: Trail | undefined = $derived(void this.paperKey);

  cursor: Point = $state.raw({ x: 0.5, y: 0.5 });
  /** The spot under the mouse. */
  hovered: Point | undefined = $state.raw();
  /** The keys moved it last, so the cursor is shown. */
  byKeyboard: boolean = $state(false);
  /** The setter has put the cursor somewhere with this tool. */
  placed: boolean = $state(false);

  /** The drag began with Shift held. */
  adding: boolean = $state(false);

  /** The stroke being made. */
  readonly spots: readonly Point[] | undefined = $derived(this.trail && spotsOf(this.trail));

  constructor(paper: () => Paper) {
    this.paper = paper;
  }

  /** Among edges the cursor may also rest on a cell or a corner, where there is nothing to place. */
  get isOnSpot(): boolean {
    const { lattice, size } = this.paper();
    return distance(nearestSpot(lattice, size, this.cursor), this.cursor) === 0;
  }

  /** Puts the cursor on the spot nearest to a point, as when the tool changes. */
  moveTo(point: Point): void {
    const { lattice, size } = this.paper();
    this.cursor = nearestSpot(lattice === 'edges' ? 'cells' : lattice, size, point);
    this.placed = this.byKeyboard;
    this.trail = this.hovered = undefined;
  }

  hover(point: Point | undefined): void {
    const { lattice, size } = this.paper();
    const spot = point && startTrail(lattice, size, point)?.start;
    if (!spot || !this.hovered || distance(spot, this.hovered) > 0) this.hovered = spot;
  }

  press(point: Point): void {
    const { lattice, size } = this.paper();
    this.byKeyboard = false;
    this.trail = startTrail(lattice, size, point);
  }

  dragTo(point: Point): void {
    const { lattice, size } = this.paper();
    if (this.trail) this.trail = extendTrail(lattice, size, this.trail, point);
  }

  /** An arrow key. It draws if asked to, and goes on drawing until the stroke is finished or dropped. */
  step(by: Point, drawing: boolean): void {
    const { lattice, size } = this.paper();
    if (drawing && !this.trail) this.takeInCursor();
    this.cursor = stepCursor(lattice, size, this.cursor, by);
    this.byKeyboard = this.placed = true;
    this.hovered = undefined;
    if (drawing || this.trail) this.takeInCursor();
  }

  /** Enter: ends the stroke that the keys made, or else clicks where the cursor is. */
  enter(): readonly Point[] | undefined {
    this.byKeyboard = this.placed = true;
    const passed = this.trail?.passed ?? (this.isOnSpot ? [this.cursor] : []);
    this.trail = undefined;
    return passed.length ? passed : undefined;
  }

  /** Ends a drag, and gives the spots it passed. */
  lift(): readonly Point[] | undefined {
    const { spots } = this;
    this.trail = this.hovered = undefined;
    if (spots && !this.byKeyboard) [this.cursor, this.placed] = [spots[spots.length - 1], true];
    return spots;
  }

  /** A stroke holds nothing but spots, so one made with the keys begins at the first that it reaches. */
  private takeInCursor(): void {
    const { cursor, trail } = this;
    if (!this.isOnSpot) return;
    this.trail = { start: trail?.start ?? cursor, passed: [...(trail?.passed ?? []), cursor], last: cursor };
  }
}
