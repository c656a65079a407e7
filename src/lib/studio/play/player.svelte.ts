import type { Point } from '$lib/shapes/shapes.ts';
import { type Game, played } from '$lib/play/game.ts';
import {
  CELL_LAYERS,
  type CellLayer,
  drawn,
  erased,
  likeCells,
  type Marks,
  mostOf,
  shaded,
  typed,
  withoutLines,
  withoutShades,
} from '$lib/play/marks.ts';
import { centreOf } from '$lib/puzzle/points.ts';
import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import type { Shade } from '$lib/puzzle/shading.ts';
import { Selection } from '../grid/selection.svelte.ts';
import { cellsAround } from '../grid/spots.ts';
import { continued } from '../tools/entry.ts';
import { Pen } from '../tools/pen.svelte.ts';
import type { Attempt } from './attempt.svelte.ts';
import { isPen, isShade, layerOf, type Mode, modesFor } from './modes.ts';

/** The number just typed, and the game without it, in case the next figure continues it. */
interface Typing {
  readonly value: number;
  readonly before: Game;
  readonly after: Game;
  readonly target: string;
}

/** Turns the player's gestures into moves. */
export class Player {
  readonly attempt: Attempt;
  readonly grid: Grid;
  readonly modes: readonly Mode[];
  readonly selection = new Selection(() => this.grid);
  readonly pen = new Pen(() => ({ lattice: 'edges', size: this.grid.size }));
  private typing: Typing | undefined;

  mode: Mode = $state('digits');
  /** What the held Shift and Ctrl keys stand for. */
  held: CellLayer | undefined = $state();
  /** The keypad's stand-in for Shift. */
  adding: boolean = $state(false);
  /** The colour that the drag under way will give the selection. */
  shading: Shade | undefined = $state();
  /** What just happened away from the cursor, for a screen reader. */
  news: string = $state('');
  /** Why the last number was not taken. */
  refusal: string = $state('');

  /** Where a digit goes now. */
  readonly layer: CellLayer = $derived(this.held ?? layerOf(this.mode));
  /** The marks as they will be if the drag under way ends here. */
  readonly pending: Marks = $derived.by(() => {
    const { marks, handout } = this.attempt;
    return this.shading
      ? shaded(marks, this.shading, this.selection.cells, handout)
      : this.stroked(this.pen.spots);
  });

  constructor(attempt: Attempt) {
    this.attempt = attempt;
    this.grid = attempt.handout.board.grid;
    this.modes = modesFor(attempt.handout.board.ruleset);
  }

  choose(mode: Mode): void {
    if (!this.modes.includes(mode)) return;
    this.shading = undefined;
    if (isPen(this.mode) && isPen(mode)) this.pen.lift();
    else this.pen.moveTo(centreOf(this.grid, this.selection.cursor));
    this.mode = mode;
  }

  nextMode(): void {
    const at = CELL_LAYERS.findIndex((layer) => layer === this.mode);
    this.choose(CELL_LAYERS[(at + 1) % CELL_LAYERS.length]);
  }

  type(figure: number): void {
    const { attempt, layer, typing } = this;
    const { cells } = this.selection;
    const target = `${layer} ${cells}`;
    const goesOn = typing?.after === attempt.game && typing.target === target;
    const most = mostOf(layer, this.grid.size);
    const whole = goesOn ? continued(typing.value, figure, most) : undefined;
    this.refusal = '';
    // A digit out of range is refused whole, not cut down to its last figure. Small marks come in runs, such as 1 5 7.
    if (goesOn && !whole && layer === 'digits' && typing.value * 10 <= most) {
      attempt.game = typing.before;
      this.refusal = `A digit must be from 1 to ${most}, not ${typing.value}${figure}.`;
      return this.endNumber();
    }
    const before = typing && whole ? typing.before : attempt.game;
    const value = whole ?? figure;
    if (!value) return this.erase();
    attempt.game = played(before, typed(before.marks, layer, value, cells, attempt.handout));
    this.typing = { value, before, after: attempt.game, target };
  }

  endNumber(): void {
    this.typing = undefined;
  }

  /** With a pen, the line under its cursor, or else the lines round the selected cells. */
  erase(): void {
    const { marks, handout } = this.attempt;
    const { cells } = this.selection;
    if (isShade(this.mode) && cells.some((cell) => marks.shades[cell]))
      return this.play(withoutShades(marks, cells));
    if (!isPen(this.mode)) return this.play(erased(marks, this.layer, cells, handout));
    const around = cells.flatMap((a) => this.grid.neighbours[a].map((b) => this.grid.edgeBetween(a, b)));
    this.play(withoutLines(marks, this.pen.isOnSpot ? this.edgesAt([this.pen.cursor]) : around));
  }

  /** The marks as a stroke of the pen would leave them. */
  private stroked(spots: readonly Point[] | undefined): Marks {
    const { marks } = this.attempt;
    return spots && isPen(this.mode) ? drawn(marks, this.mode, this.edgesAt(spots)) : marks;
  }

  draw(spots: readonly Point[] | undefined): void {
    this.play(this.stroked(spots));
  }

  /** Afterwards just the cursor's cell is selected, so that a digit goes there alone. */
  shade(shade: Shade): void {
    const { attempt, selection } = this;
    this.shading = undefined;
    this.play(shaded(attempt.marks, shade, selection.cells, attempt.handout));
    if (selection.cells.length) selection.select([selection.cursor]);
  }

  selectLike(cell: Cell, adding: boolean): void {
    const { marks, handout } = this.attempt;
    const like = likeCells(marks, layerOf(this.mode), cell, handout);
    const kept = adding ? this.selection.cells.filter((other) => !like.includes(other)) : [];
    this.selection.select([...kept, ...like]);
  }

  travel(by: 1 | -1): void {
    if (this.attempt.travel(by))
      this.news = `${by < 0 ? 'Undone' : 'Redone'}, now at move ${this.attempt.game.past.length}`;
  }

  restart(withClock: boolean): void {
    this.attempt.restart(withClock);
    this.news = 'The grid is cleared';
  }

  private play(marks: Marks): void {
    this.attempt.game = played(this.attempt.game, marks);
  }

  private edgesAt(spots: readonly Point[]): number[] {
    return spots.map((spot) => cellsAround(this.grid, spot)).map(([a, b]) => this.grid.edgeBetween(a, b));
  }
}
