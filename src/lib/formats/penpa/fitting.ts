// Fits shapes to the few sizes, paints and places that Penpa+ has.
import { type Colour, INK, type PatchShape, type Shape, type TextShape } from '../../drawing/shapes.ts';
import { opaque, toneOf } from '../colours.ts';
import { distance, pointKey, snap } from '../geometry.ts';
import { groupBy } from '../grouping.ts';
import { isBacking } from '../recognise/glyphs.ts';

/** The name of the size that is nearest. */
export const nearest = (size: number, table: Iterable<readonly [string, number]>): string =>
  [...table].reduce((best, next) => (Math.abs(next[1] - size) < Math.abs(best[1] - size) ? next : best))[0];

/** The variant of a circle, square or diamond with this paint, and the custom colour that it needs. */
export function paintOf(shape: PatchShape): [variant: number, colour?: Colour] {
  const { fill, stroke } = shape;
  if (isBacking(shape)) return [7];
  if (!fill) return [13, stroke];
  if (toneOf(fill) === 'white') return stroke === INK ? [1] : [10, stroke];
  if (toneOf(fill) === 'black') return [2];
  return [stroke && toneOf(stroke) === 'black' ? 5 : 3, opaque(fill)];
}

/** Rows of text at one place, as in a quadruple's circle, would be printed over each other. They become one. */
export function withRowsJoined(shapes: readonly Shape[]): Shape[] {
  const isRow = (shape: Shape): shape is TextShape =>
    shape.type === 'text' && shape.size <= 0.3 && distance(shape.centre, snap(shape.centre)) <= 0.13;
  const stacks = groupBy(shapes.filter(isRow), ({ centre }) => pointKey(snap(centre)));
  const joined = [...stacks.values()].map((rows) => ({
    ...rows[0],
    text: rows.map(({ text }) => text).join(' '),
  }));
  return [...shapes.filter((shape) => !isRow(shape)), ...joined];
}

/** Penpa+ squeezes a text at a cell's rim into a third of its width, so a long one is spread over three places. */
export function spread(shape: TextShape): TextShape[] {
  const { centre, text } = shape;
  if (text.length <= 3 || centre.x - Math.floor(centre.x) !== 0.5) return [shape];
  const gap = text.includes(' ') ? ' ' : '';
  const pieces = gap ? text.split(gap) : [...text];
  const each = Math.ceil(pieces.length / 3);
  return [0, 1, 2]
    .map((third) => ({
      ...shape,
      centre: { x: centre.x + 0.3 * (third - 1), y: centre.y },
      text: pieces.slice(third * each, (third + 1) * each).join(gap),
    }))
    .filter((part) => part.text);
}
