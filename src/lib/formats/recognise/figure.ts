import type { Colour, Shape } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { CellName } from '../../puzzle/puzzle.ts';

export type FigureType =
  | 'mark' // a glyph or a small text in a cell
  | 'shade' // touching cells of one colour
  | 'edge' // a dot, bar, wall or letter between two cells
  | 'corner' // digits where four cells meet
  | 'cage'
  | 'outline' // heavy coloured sides all round an area
  | 'linked' // cells pinned together by thin lines
  | 'line'
  | 'thermometer'
  | 'arrow'
  | 'outside' // a number beside the grid, perhaps with an arrow
  | 'diagonal';

/** What a solver's eye makes of some shapes, before any rule is put to it. */
export interface Figure {
  readonly type: FigureType;
  /** What tells it from others of its type, such as `white dot` or `circle shaded`. */
  readonly style: string;
  /** Only where the colour tells one clue from another. */
  readonly colour?: Colour;
  /** As in a clue: a tree's further branches and an arrow's shafts are in `lines`. */
  readonly cells: readonly Cell[];
  readonly lines?: readonly (readonly Cell[])[];
  /** The cells of each stroke, for a line that was joined from several. */
  readonly strokes?: readonly (readonly Cell[])[];
  readonly from?: CellName;
  readonly text?: string;
  readonly shapes: readonly Shape[];
}

/** A drawing being taken apart. Each finder removes from `shapes` those that its figures use. */
export interface Canvas {
  readonly grid: Grid;
  readonly shapes: Set<Shape>;
  /** We drew it: each stroke is a whole line and names every cell, so none is joined or filled in. */
  readonly exact: boolean;
}
