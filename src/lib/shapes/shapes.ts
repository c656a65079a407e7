/** In cells, from the grid's top left corner: the centre of r1c1 is (0.5, 0.5). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `#RRGGBB` or `#RRGGBBAA`, as it looks on white paper. */
export type Colour = string;

export const INK: Colour = '#000000';
export const PAPER: Colour = '#FFFFFF';

/** A `decoration` is known to state no rule, so that no reader takes it for a clue. */
export type Role = 'thermometer' | 'arrow' | 'killer' | 'given' | 'wall' | 'decoration';

interface Layered {
  /** Under the grid lines unless it says `over`. Digits are drawn over both. */
  readonly layer?: 'under' | 'over';
  /** What the shape is part of, for formats that have a tool of their own for it. */
  readonly role?: Role;
}

export interface LineShape extends Layered {
  readonly type: 'line';
  readonly points: readonly Point[];
  readonly colour: Colour;
  /** In cells, like every length here. */
  readonly width: number;
  /** Closes the line into a filled polygon. */
  readonly fill?: Colour;
  readonly dashed?: boolean;
  /** The length of an arrowhead at the last point. */
  readonly head?: number;
}

/** A box is a rectangle; a disc is a circle, or a pill if it is longer one way. */
export interface PatchShape extends Layered {
  readonly type: 'disc' | 'box';
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
  /** Degrees, clockwise. */
  readonly angle?: number;
}

export interface TextShape extends Layered {
  readonly type: 'text';
  readonly centre: Point;
  readonly text: string;
  /** The font's size. */
  readonly size: number;
  readonly colour: Colour;
  readonly angle?: number;
}

/** A dashed outline just inside some cells, with a label in the corner of the first. */
export interface CageShape extends Layered {
  readonly type: 'cage';
  /** Each cell's top left corner. */
  readonly cells: readonly Point[];
  readonly label?: string;
  readonly colour: Colour;
}

/** The neutral vocabulary that rules draw in, and that the screen and every writer draw from. */
export type Shape = LineShape | PatchShape | TextShape | CageShape;
