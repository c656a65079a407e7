// What Penpa+'s style numbers look like. Lengths are in cells.
import { type Colour, INK, PAPER, type PatchShape } from '../../shapes/shapes.ts';

const table = <T>(entries: Readonly<Record<string, T>>): ReadonlyMap<string, T> =>
  new Map(Object.entries(entries));

export const CELL_PIXELS = 38;
export const LIGHT_GREY: Colour = '#CCCCCC';
export const ARROW_GREY: Colour = '#B3B3B3';

export const SURFACES = table<Colour>({
  ...{ 1: '#444444', 2: '#B3FFB3', 3: LIGHT_GREY, 4: INK, 5: '#C0E0FF', 6: '#FFA3A3' },
  ...{ 7: '#FFFFA3', 8: '#999999', 9: '#FFB3FF', 10: '#FFCC80', 11: '#CC99FF', 12: '#EECAB1' },
});

export const INKS = table<Colour>({
  ...{ 1: INK, 2: '#4C9900', 3: '#999999', 4: PAPER, 7: PAPER, 8: '#187BCD', 9: '#0000FF', 10: '#FF0000' },
});

/** The font's size for each kind of `number`. */
export const FONTS = table({ 1: 0.7, 10: 0.6, 6: 0.4, 5: 0.25, 8: 0.5, 4: 0.3, 7: 0.25 });

export interface Pen {
  readonly colour: Colour;
  readonly width: number;
  readonly dashed?: boolean;
}

const pen = (colour: Colour, pixels: number, dashed?: boolean): Pen => ({
  colour,
  width: pixels / CELL_PIXELS,
  dashed,
});

export const BORDER_STYLE = 2;
export const BOLD_STYLE = 21;
export const THIN_STYLE = 4;
export const DASHED_STYLE = 14;
export const CAGE_STYLE = 10;
export const CROSS_STYLE = 98;

export const PENS = table<Pen>({
  ...{ 1: pen(INK, 1), 2: pen(INK, 3), 3: pen('#208020', 3), 4: pen(INK, 2), 5: pen('#999999', 3) },
  ...{ 6: pen('#999999', 12), 7: pen('#777777', 1), 8: pen('#FF0000', 3), 9: pen('#187BCD', 3) },
  ...{
    10: pen(INK, 1, true),
    12: pen('#444444', 1, true),
    13: pen(INK, 3, true),
    14: pen('#777777', 2, true),
  },
  ...{
    15: pen('#777777', 1, true),
    16: pen(INK, 1),
    17: pen(INK, 3, true),
    20: pen(PAPER, 1),
    21: pen(INK, 5),
  },
  ...{ 30: pen('#208020', 3), 40: pen('#999999', 2), 80: pen(INK, 1) },
});

/** How far across a circle, square or diamond is, by the ending of its name. */
export const SYMBOL_SIZES = table({ SS: 0.26, S: 0.44, M: 0.7, L: 0.84, LL: 1 });

export type Paint = Pick<PatchShape, 'fill' | 'stroke'>;

/** A custom colour replaces the fill, or the outline in variant 10 and where there is no fill. */
export const SYMBOL_PAINTS = table<Paint>({
  1: { fill: PAPER, stroke: INK },
  2: { fill: INK },
  3: { fill: LIGHT_GREY },
  4: { stroke: INK },
  5: { fill: LIGHT_GREY, stroke: INK },
  6: { fill: PAPER, stroke: '#999999' },
  7: { fill: PAPER },
  8: { fill: PAPER, stroke: INK },
  9: { fill: LIGHT_GREY, stroke: INK },
  10: { fill: PAPER, stroke: INK },
  13: { stroke: INK },
});

export const STAR_VARIANTS = { white: 1, black: 2, coloured: 2, grey: 3 } as const;

/** The pills of `sudokumore`, as the cells they reach across and down from their point. */
export const PILLS = table<readonly [number, number]>({ 1: [2, 1], 2: [1, 2], 3: [3, 1], 4: [1, 3] });

/** Penpa+ numbers the eight directions clockwise from 1, which points left. */
export function directionOf(variant: number): { x: number; y: number } {
  const angle = ((variant - 5) * Math.PI) / 4;
  return { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)) };
}
