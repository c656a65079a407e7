import { type Bounds, boundsOf, viewBox } from '../shapes/bounds.ts';
import {
  CAGE_LABEL_SIZE,
  LABEL_GAP,
  labelWidth,
  type LaidOutCage,
  withCagesLaidOut,
} from '../shapes/cage-layout.ts';
import { safeColour, themed } from '../shapes/colours.ts';
import { outlines } from '../shapes/outline.ts';
import {
  type Colour,
  INK,
  type LineShape,
  PAPER,
  type PatchShape,
  type Point,
  type Shape,
  type TextShape,
} from '../shapes/shapes.ts';

/** One SVG element, in cell units. The page and the standalone file are both made from these. */
export interface SvgElement {
  readonly tag: 'path' | 'rect' | 'text';
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly fill: string;
  readonly stroke?: string;
  readonly text?: string;
}

export interface SvgOptions {
  /** The side of the grid. */
  readonly size: number;
  readonly title?: string;
  /** The side of a cell in pixels. */
  readonly cellPixels?: number;
  /** By default, the grid and whatever is drawn outside it. */
  readonly bounds?: Bounds;
}

type Paint = (colour: Colour) => string;

const FONT = "'Inter Variable', Inter, 'Helvetica Neue', Arial, sans-serif";
/** Browsers round tiny fonts, so text is set this much larger and scaled down. */
const TEXT_SCALE = 100;
const LARGEST_DOT = 0.45;

const round = (length: number): number => Math.round(length * 1000) / 1000;

export function pathData(...lines: readonly (readonly Point[])[]): string {
  const path = (points: readonly Point[]): string => {
    const steps = points.map(({ x, y }) => `${round(x)} ${round(y)}`);
    return `M${steps.join('L')}${steps.length > 2 && steps[0] === steps.at(-1) ? 'Z' : ''}`;
  };
  return lines
    .filter((points) => points.length)
    .map(path)
    .join('');
}

/** The elements for some shapes, in the order given. On screen their colours follow the theme. */
export function svgElements(shapes: readonly Shape[], medium: 'paper' | 'screen' = 'paper'): SvgElement[] {
  const paint = medium === 'screen' ? themed : safeColour;
  // "White dot" and "black dot" are rules, so a dot and its number keep their colours in the dark.
  const dots = shapes.filter(isDot);
  const onDot = ({ centre }: TextShape): boolean =>
    dots.some((dot) => Math.hypot(dot.centre.x - centre.x, dot.centre.y - centre.y) < 0.1);
  const laidOut = withCagesLaidOut(shapes);
  const elements = laidOut.flatMap((shape) => {
    if (shape.type === 'line') return line(shape, paint);
    if (shape.type === 'cage') return cageOutline(shape, paint);
    if (shape.type === 'text') return text(shape, onDot(shape) ? safeColour : paint);
    if (!isDot(shape)) return patch(shape, paint, paint);
    return patch({ ...shape, stroke: shape.stroke ?? INK }, safeColour, paint);
  });
  // Last, so that no other cage's outline strikes through a sum.
  return [...elements, ...laidOut.flatMap((shape) => (shape.type === 'cage' ? cageLabel(shape, paint) : []))];
}

function isDot(shape: Shape): shape is PatchShape {
  if (shape.type !== 'disc' || Math.max(shape.width, shape.height) > LARGEST_DOT) return false;
  const fill = shape.fill?.toUpperCase();
  return fill === INK || (fill === PAPER && shape.stroke === INK);
}

function line({ points, colour, width, fill, dashed, head }: LineShape, paint: Paint): SvgElement[] {
  const pen = { 'stroke-width': round(width), 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const dashes = { 'stroke-dasharray': `${round(0.06 + width)} ${round(0.06 + 2 * width)}` };
  const stroke = paint(colour);
  const attributes = { d: pathData(points), ...pen, ...(dashed && dashes) };
  const shaft: SvgElement = { tag: 'path', attributes, fill: fill ? paint(fill) : 'none', stroke };
  if (!head || points.length < 2) return [shaft];

  const [before, tip] = points.slice(-2);
  const backwards = Math.atan2(before.y - tip.y, before.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + head * Math.cos(backwards + turn),
    y: tip.y + head * Math.sin(backwards + turn),
  });
  const d = pathData([barb(-0.65), tip, barb(0.65)]);
  return [shaft, { tag: 'path', attributes: { d, ...pen }, fill: 'none', stroke }];
}

function patch(shape: PatchShape, paintFill: Paint, paintStroke: Paint): SvgElement {
  const { centre, width, height, fill, stroke, strokeWidth = 0.025, angle } = shape;
  return {
    tag: 'rect',
    attributes: {
      x: round(centre.x - width / 2),
      y: round(centre.y - height / 2),
      width: round(width),
      height: round(height),
      ...(shape.type === 'disc' && { rx: round(Math.min(width, height) / 2) }),
      ...(stroke && { 'stroke-width': round(strokeWidth) }),
      ...(angle && { transform: `rotate(${round(angle)} ${round(centre.x)} ${round(centre.y)})` }),
    },
    fill: fill ? paintFill(fill) : 'none',
    stroke: stroke && paintStroke(stroke),
  };
}

function text({ centre, text, size, colour, angle }: TextShape, paint: Paint): SvgElement {
  const turn = angle ? ` rotate(${round(angle)})` : '';
  return {
    tag: 'text',
    attributes: {
      transform: `translate(${round(centre.x)} ${round(centre.y)})${turn} scale(${1 / TEXT_SCALE})`,
      // Centres the height of a digit, which `dominant-baseline` does not do in every renderer.
      y: round(0.36 * size * TEXT_SCALE),
      'font-size': round(size * TEXT_SCALE),
      'text-anchor': 'middle',
    },
    fill: paint(colour),
    text,
  };
}

function cageOutline({ cells, inset, colour }: LaidOutCage, paint: Paint): SvgElement {
  const d = pathData(...outlines(cells, inset));
  const attributes = { d, 'stroke-width': 0.02, 'stroke-dasharray': '0.07 0.05' };
  return { tag: 'path', attributes, fill: 'none', stroke: paint(colour) };
}

function cageLabel({ cells, label, labelAt, colour }: LaidOutCage, paint: Paint): SvgElement[] {
  if (!label || !cells.length) return [];
  const [width, height] = [labelWidth(label), CAGE_LABEL_SIZE];
  // Between two sums, a dash of the outline would read as a minus.
  const gap = labelAt.x % 1 > LABEL_GAP ? LABEL_GAP : 0;
  const centre = { x: labelAt.x + width / 2, y: labelAt.y + height / 2 };
  return [
    patch(
      { type: 'box', centre: { ...centre, x: centre.x - gap / 2 }, width: width + gap, height, fill: PAPER },
      paint,
      paint,
    ),
    text({ type: 'text', centre, text: label, size: CAGE_LABEL_SIZE, colour }, paint),
  ];
}

/** Escapes markup, and replaces the characters that XML cannot hold at all. */
export function escaped(content: string | number): string {
  return String(content)
    .replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup({ tag, attributes, fill, stroke, text }: SvgElement): string {
  const pairs = Object.entries({ ...attributes, fill, ...(stroke && { stroke }) });
  const opening = `<${tag} ${pairs.map(([name, value]) => `${name}="${escaped(value)}"`).join(' ')}`;
  return text === undefined ? `${opening}/>` : `${opening}>${escaped(text)}</${tag}>`;
}

/** A standalone SVG file on white paper. */
export function sceneToSvg(shapes: readonly Shape[], options: SvgOptions): string {
  const { size, title, cellPixels = 64, bounds = boundsOf(size, shapes) } = options;
  const { x, y, width, height } = bounds;
  const centre = { x: x + width / 2, y: y + height / 2 };
  const pixels = `width="${Math.round(width * cellPixels)}" height="${Math.round(height * cellPixels)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${pixels} viewBox="${viewBox(bounds)}" font-family="${FONT}">`,
    ...(title ? [`<title>${escaped(title)}</title>`] : []),
    ...svgElements([{ type: 'box', centre, width, height, fill: PAPER }, ...shapes]).map(markup),
    '</svg>\n',
  ].join('\n');
}
