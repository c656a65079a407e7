// Fits shapes to the few sizes, paints and places that Penpa+ has.
import { type Colour, INK, type PatchShape, type Shape, type TextShape } from '../../shapes/shapes.ts';
import { opaque, toneOf } from '../shapes/colours.ts';
import { cellCentre, distance, moved, pointKey, snap } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { outsideLists } from '../shapes/outside-lists.ts';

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
export function withRowsJoined(shapes: readonly Shape[], singleDigits: boolean): Shape[] {
  const isRow = (shape: Shape): shape is TextShape =>
    shape.type === 'text' && shape.size <= 0.3 && distance(shape.centre, snap(shape.centre)) <= 0.13;
  const stacks = groupBy(shapes.filter(isRow), ({ centre }) => pointKey(snap(centre)));
  const joined = [...stacks.values()].map((rows) => {
    const text = rows.map(({ text }) => text).join(' ');
    return { ...rows[0], text: singleDigits && rows.length > 1 ? text.replaceAll(' ', '') : text };
  });
  return [...shapes.filter((shape) => !isRow(shape)), ...joined];
}

/** Penpa+ squeezes a text at a cell's rim into less than half its width, so a long one takes both corners. */
export function spread(shape: TextShape): TextShape[] {
  const { centre, text } = shape;
  if (text.length <= 3 || centre.x - Math.floor(centre.x) !== 0.5) return [shape];
  const gap = text.includes(' ') ? ' ' : '';
  const pieces = gap ? text.split(gap) : [...text];
  const half = Math.ceil(pieces.length / 2);
  return [pieces.slice(0, half), pieces.slice(half)].map((part, side) => ({
    ...shape,
    centre: { x: centre.x + 0.6 * (side - 0.5), y: centre.y },
    text: part.join(gap),
  }));
}

/** Each number of a list outside the grid gets a cell to itself, unless all have one. */
export function withListsSpaced(shapes: readonly Shape[], size: number): Shape[] {
  const { lists, rest } = outsideLists(shapes, size);
  const spaced = lists.flatMap(({ start, away, entries }) => {
    const stays = entries.every(({ text: { centre } }) => distance(centre, cellCentre(centre)) < 0.05);
    return entries.flatMap(({ text, frames }, at) => {
      const [right, down] = [start.x + at * away.x - text.centre.x, start.y + at * away.y - text.centre.y];
      return [...frames, text].map((shape) => (stays ? shape : moved(shape, right, down)));
    });
  });
  return [...rest, ...spaced];
}
