// The cosmetics of f-puzzles, to and from neutral shapes.
import { type Colour, INK, PAPER, type Point, type Shape } from '../../shapes/shapes.ts';
import { colourOf } from '../shapes/colours.ts';
import { meanOf } from '../shapes/geometry.ts';
import { type Fields, listOf, numberOf, textOf } from '../parsing/loose.ts';

export const COSMETIC_KEYS = ['line', 'rectangle', 'circle', 'cage', 'text'] as const;
export type CosmeticKey = (typeof COSMETIC_KEYS)[number];

/** The only fills that a cell can have. Old links give a place in this list. */
export const CELL_FILLS: readonly Colour[] = [
  PAPER,
  '#A8A8A8',
  '#000000',
  '#FFA0A0',
  '#FFE060',
  '#FFFFB0',
  '#B0FFB0',
  '#60D060',
  '#D0D0FF',
  '#8080F0',
  '#FF80FF',
  '#FFD0D0',
];

/** A text's `size` of 1 is this many cells high, and a line's `width` of 1 this many wide. */
export const FONT_UNIT = 0.8;
export const WIDTH_UNIT = 0.5;

export const CLEAR = `${PAPER}00`;
export const PENCIL_MARKS_KEY = 'givenPencilMarks';

/** The centres of the cells that a list names, which may lie outside the grid. */
function centresOf(names: unknown): Point[] {
  return listOf(names).flatMap((name) => {
    const match = /^R(-?\d{1,2})C(-?\d{1,2})$/i.exec(textOf(name));
    return match ? [{ x: Number(match[2]) - 0.5, y: Number(match[1]) - 0.5 }] : [];
  });
}

export function readCosmetic(key: CosmeticKey, entry: Fields): Shape[] {
  const role = entry.isDecoration === true ? ({ role: 'decoration' } as const) : {};
  const outline = entry.outlineC === undefined ? INK : colourOf(entry.outlineC);
  const text = textOf(entry.value);
  if (key === 'line') {
    const width = WIDTH_UNIT * (numberOf(entry.width) ?? 0.5);
    const lines = listOf(entry.lines).map(centresOf);
    return lines.flatMap((points) =>
      outline && points.length ? [{ type: 'line', points, colour: outline, width, ...role }] : [],
    );
  }

  const centres = centresOf(entry.cells ?? [entry.cell]);
  if (!centres.length) return [];
  if (key === 'cage' && !outline && text) {
    const centre = { x: centres[0].x - 0.42 + 0.07 * Math.min(text.length, 5), y: centres[0].y - 0.32 };
    return [
      {
        type: 'text',
        layer: 'over',
        centre,
        text,
        size: 0.26,
        colour: colourOf(entry.fontC) ?? INK,
        ...role,
      },
    ];
  }
  if (key === 'cage') {
    const cells = centres.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));
    return [{ type: 'cage', cells, label: text || undefined, colour: outline ?? CLEAR, ...role }];
  }

  const common = { centre: meanOf(centres), angle: numberOf(entry.angle) || undefined, ...role };
  const writing = (size: number): Shape[] => {
    const colour = entry.fontC === undefined ? INK : colourOf(entry.fontC);
    return colour && text.trim() ? [{ type: 'text', layer: 'over', text, size, colour, ...common }] : [];
  };
  if (key === 'text') return writing(FONT_UNIT * (numberOf(entry.size) ?? 0.5));

  const [width, height] = [numberOf(entry.width) ?? 0.5, numberOf(entry.height) ?? 0.5];
  const patch: Shape = {
    type: key === 'circle' ? 'disc' : 'box',
    layer: centres.length > 1 ? 'over' : undefined,
    width,
    height,
    fill: entry.baseC === undefined ? PAPER : colourOf(entry.baseC),
    stroke: outline,
    strokeWidth: 0.025,
    ...common,
  };
  return [patch, ...writing(FONT_UNIT * Math.min(width, height))];
}
