// SudokuPad's lines, arrows, underlays, overlays and cages, to and from neutral shapes.
import { type Colour, INK, PAPER, type Point, type Shape } from '../../shapes/shapes.ts';
import { colourOf } from '../shapes/colours.ts';
import { type Fields, listOf, numberOf, textOf } from '../parsing/loose.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { polylinesOf } from './path.ts';

/** Thickness and font sizes are in pixels of a cell this wide. */
const PIXELS = 64;

/** SudokuPad draws any other fill half transparent, unless it has an alpha of its own. */
const SOLID_FILLS: readonly Colour[] = [INK, '#CFCFCF', PAPER];

/** The `class` with which our own links mark a shape that states no rule. */
const DECORATION_CLASS = 'decoration';

/** Likewise for the picture of the ruleset's shapes, which is no part of the puzzle. */
export const LEGEND_CLASS = 'legend';

/** The `target` that holds the grid lines, just below the overlays. */
const GRID_LAYER = 'cell-grids';

/** Reads `[row, column]` pairs, and skips anything else. */
export function pointsOf(value: unknown): Point[] {
  return listOf(value).flatMap((pair) => {
    const [y, x] = listOf(pair).map(numberOf);
    return x === undefined || y === undefined ? [] : [{ x, y }];
  });
}

const roleOf = (entry: Fields): Pick<Shape, 'role'> =>
  entry.class === DECORATION_CLASS ? { role: 'decoration' } : {};

export function readLine(entry: Fields, arrow: boolean): Shape[] {
  const scaled = polylinesOf(textOf(entry.d)).map((line) =>
    line.map(({ x, y }) => ({ x: x / PIXELS, y: y / PIXELS })),
  );
  const stroke = entry.color ?? entry.stroke;
  const fill = colourOf(entry.fill);
  const colour = stroke === undefined ? (fill ?? INK) : (colourOf(stroke) ?? fill);
  if (!colour) return [];
  const width = (numberOf(entry.thickness ?? entry['stroke-width']) ?? 1) / PIXELS;
  return [pointsOf(entry.wayPoints), ...scaled]
    .filter((points) => points.length > 0)
    .map((points) => ({
      type: 'line',
      points,
      colour,
      width,
      fill,
      dashed: /[1-9]/.test(textOf(entry['stroke-dasharray'])) || undefined,
      head: arrow ? numberOf(entry.headLength) || 0.3 : undefined,
      layer: entry.target === 'overlay' ? 'over' : undefined,
      ...roleOf(entry),
    }));
}

function fillOf(value: unknown): Colour | undefined {
  const fill = colourOf(value);
  const hasAlpha = /^#([\da-f]{4}|[\da-f]{8})$|^rgba/i.test(textOf(value));
  return !fill || hasAlpha || SOLID_FILLS.includes(fill) ? fill : `${fill}80`;
}

export function readPatch(entry: Fields, overlay: boolean): Shape[] {
  const [centre] = pointsOf([entry.center]);
  if (!centre) return [];
  const over =
    entry.target === undefined ? overlay : entry.target === 'overlay' || entry.target === GRID_LAYER;
  const common = {
    centre,
    angle: numberOf(entry.angle) || undefined,
    layer: over ? ('over' as const) : undefined,
    ...roleOf(entry),
  };
  const [width, height] = [numberOf(entry.width) ?? 0, numberOf(entry.height) ?? 0];
  const strokeWidth = (numberOf(entry.borderSize ?? entry.thickness) ?? 2) / PIXELS;
  const fill = fillOf(entry.backgroundColor ?? entry.fill);
  const stroke = strokeWidth > 0 ? colourOf(entry.borderColor) : undefined;

  const shapes: Shape[] = [];
  if ((fill || stroke) && width > 0 && height > 0) {
    const type = entry.rounded ? 'disc' : 'box';
    shapes.push({ type, width, height, fill, ...(stroke && { stroke, strokeWidth }), ...common });
  }
  const text = textOf(entry.text);
  if (text.trim()) {
    const colour = colourOf(entry.textColor ?? entry.color) ?? (fill === INK ? PAPER : INK);
    shapes.push({ type: 'text', text, size: (numberOf(entry.fontSize) ?? 24) / PIXELS, colour, ...common });
  }
  return shapes;
}

export function readCage(entry: Fields): Shape {
  return {
    type: 'cage',
    cells: pointsOf(entry.cells).map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) })),
    label: textOf(entry.value).trim() || undefined,
    colour: colourOf(entry.outlineC ?? entry.borderColor) ?? INK,
    role: entry.unique ? 'killer' : roleOf(entry).role,
  };
}

type List = 'lines' | 'arrows' | 'cages' | 'underlays' | 'overlays';

const CLEAR = `${PAPER}00`;
const round = (length: number): number => Number(length.toFixed(3));
const pairOf = ({ x, y }: Point): number[] => [round(y), round(x)];

export function writeShape(shape: Shape): { list: List; entry: Fields } {
  const marks = shape.role === 'decoration' ? { class: DECORATION_CLASS } : {};
  if (shape.type === 'cage') {
    const { cells, label, colour, role } = shape;
    // The player takes a cage that does not say for a killer cage, if the rules text mentions one.
    const rule = role === 'killer' ? { unique: true, sum: numberOf(label) } : { unique: false };
    const entry = {
      cells: cells.map(pairOf),
      value: label,
      outlineC: colour,
      fontC: colour,
      ...rule,
      ...marks,
    };
    return { list: 'cages', entry };
  }
  if (shape.type === 'line') {
    const { points, colour, width, fill, dashed, head, layer } = shape;
    const entry = {
      wayPoints: points.map(pairOf),
      color: colour,
      thickness: round(width * PIXELS),
      headLength: head,
      fill,
      'stroke-dasharray': dashed ? '6 6' : undefined,
      target: layer === 'over' ? 'overlay' : undefined,
    };
    return { list: head ? 'arrows' : 'lines', entry: { ...entry, ...marks } };
  }

  // Lines are painted over underlays, so a white circle that hides their ends has to be an overlay.
  const hides = shape.type !== 'text' && shape.fill === PAPER && !!shape.stroke;
  const list = shape.layer === 'over' || hides ? 'overlays' : 'underlays';
  const common = { center: pairOf(shape.centre), angle: shape.angle, ...marks };
  if (shape.type === 'text') {
    const { text, size, colour } = shape;
    const font = { text, fontSize: round(size * PIXELS), color: colour, textColor: colour };
    return { list, entry: { ...common, width: 0.25, height: 0.25, backgroundColor: CLEAR, ...font } };
  }
  const { type, width, height, fill = CLEAR, stroke, strokeWidth = 0.025 } = shape;
  const entry = {
    width: round(width),
    height: round(height),
    rounded: type === 'disc' || undefined,
    backgroundColor: fill.length > PAPER.length || SOLID_FILLS.includes(fill) ? fill : `${fill}FF`,
    ...(stroke && { borderColor: stroke, borderSize: round(strokeWidth * PIXELS) }),
    // Overlays are painted after every line, so a backing among them would hide the sign that it is for.
    target: shape.layer === 'over' && isBacking(shape) ? GRID_LAYER : undefined,
  };
  return { list, entry: { ...common, ...entry } };
}
