// Figures made of lines alone: diagonals, linked cells, and lines through cells.
import { centreOf } from '../../puzzle/points.ts';
import type { LineShape, PatchShape, Shape, TextShape } from '../../shapes/shapes.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { colourGap, SAME_COLOUR, toneOf } from '../shapes/colours.ts';
import { cellAt, cellCentre, distance, pointKey } from '../shapes/geometry.ts';
import { clusters, groupBy } from '../shapes/grouping.ts';
import type { Canvas, Figure } from './figure.ts';
import { glyphOf } from '../shapes/glyphs.ts';
import { walk } from '../shapes/walk.ts';
import { directionsOf, type Stroke, strokesOn } from './strokes.ts';

export function findDiagonals({ grid: { size }, shapes }: Canvas): Figure[] {
  const runs = ({ points, head }: LineShape, heightAt: (x: number) => number): boolean => {
    const [left, right] = [points[0].x, points[points.length - 1].x].sort((a, b) => a - b);
    const straight = points.every(({ x, y }) => Math.abs(y - heightAt(x)) < 0.1);
    return !head && straight && Math.abs(left) < 0.3 && Math.abs(right - size) < 0.3;
  };
  return [...shapes].flatMap((shape): Figure[] => {
    if (shape.type !== 'line' || !shape.points.length) return [];
    const style = runs(shape, (x) => x) ? 'falling' : runs(shape, (x) => size - x) && 'rising';
    return style && shapes.delete(shape) ? [{ type: 'diagonal', style, cells: [], shapes: [shape] }] : [];
  });
}

/** The discs and boxes that sit in the middle of each cell. */
function centredPatches({ grid, shapes }: Canvas): Map<Cell | undefined, PatchShape[]> {
  const patches = [...shapes].filter(
    (shape) => shape.type === 'disc' || shape.type === 'box',
  ) as PatchShape[];
  const centred = patches.filter(({ centre }) => distance(centre, cellCentre(centre)) < 0.1);
  return groupBy(centred, ({ centre }) => cellAt(grid, centre));
}

export function findLinked(canvas: Canvas): Figure[] {
  const pins = [...centredPatches(canvas)].flatMap(([cell, patches]) =>
    patches.flatMap((shape) => {
      const isPin = shape.type === 'disc' && shape.width <= 0.3 && toneOf(shape.fill) === 'coloured';
      return isPin && cell !== undefined
        ? [{ shape: shape as Shape, colour: shape.fill!, cells: [cell] }]
        : [];
    }),
  );
  if (!pins.length) return [];
  const strokes = strokesOn({ ...canvas, exact: true }).filter(({ shape }) => shape.width < 0.15);

  return [...groupBy(pins, ({ colour }) => colour)].flatMap(([colour, own]) => {
    const pinned = new Set(own.flatMap(({ cells }) => cells));
    const links = strokes.filter(
      ({ shape, cells }) =>
        colourGap(shape.colour, colour) < SAME_COLOUR && cells.every((cell) => pinned.has(cell)),
    );
    return clusters([...links, ...own], ({ cells }) => cells).map((parts): Figure => {
      const shapes = parts.map(({ shape }) => shape);
      for (const shape of shapes) canvas.shapes.delete(shape);
      const cells = [...new Set(parts.flatMap(({ cells }) => cells))].sort((a, b) => a - b);
      return { type: 'linked', style: '', colour, cells, shapes };
    });
  });
}

/** Strokes of one colour and width are one line if an end of one lies on another. */
function joined(strokes: readonly Stroke[]): Stroke[][] {
  return [...groupBy(strokes, ({ shape }) => `${shape.colour} ${shape.width}`).values()].flatMap((alike) => {
    const ends = new Set(alike.flatMap(directionsOf).map(([first]) => first));
    return clusters(alike, ({ cells }) => cells.filter((cell) => ends.has(cell)));
  });
}

/** The shapes on a line's ends are often a darker shade of its colour. */
const END_COLOUR = 16;

/** The bare numbers on edges and corners, by place. One on a line's first step is that line's value. */
function bareNumbers({ shapes }: Canvas): Map<string, TextShape> {
  const places = groupBy(
    [...shapes].filter((shape) => 'centre' in shape),
    ({ centre }) => pointKey(centre),
  );
  const isNumber = (shape: Shape): shape is TextShape => shape.type === 'text' && /^\d+$/.test(shape.text);
  return new Map(
    [...places].flatMap(([place, [shape, more]]) => (!more && isNumber(shape) ? [[place, shape]] : [])),
  );
}

export function findLines(canvas: Canvas): Figure[] {
  const numbers = bareNumbers(canvas);
  const patches = centredPatches(canvas);
  /** The outlined patches, in its own colour, on which a stroke both starts and stops. */
  const endsOf = ({ shape, cells }: Stroke): PatchShape[] => {
    const inItsColour = ({ stroke, fill, width }: PatchShape): boolean => {
      // Without an outline a disc is rather an odd cell, on which a line may well start and stop.
      const paints = [stroke, toneOf(fill) !== 'white' && stroke && fill];
      return (
        width > 0.4 &&
        width < 1 &&
        paints.some((paint) => paint && colourGap(paint, shape.colour) < END_COLOUR)
      );
    };
    const ends = [cells[0], cells[cells.length - 1]].map(
      (cell) => patches.get(cell)?.filter(inItsColour) ?? [],
    );
    return ends.every((found) => found.length) ? ends.flat() : [];
  };
  const strokes = strokesOn(canvas).filter(({ shape }) => !shape.head);
  const apart = new Set(strokes.filter((stroke) => canvas.exact || endsOf(stroke).length));
  const lines = [
    ...[...apart].map((stroke) => [stroke]),
    ...joined(strokes.filter((stroke) => !apart.has(stroke))),
  ];

  return lines.map((parts) => {
    const ends = endsOf(parts[0]);
    const number = numbers.get(pointKey(centreOf(canvas.grid, ...parts[0].cells.slice(0, 2))));
    const shapes = [...parts.map(({ shape }) => shape), ...ends, ...(number ? [number] : [])];
    for (const shape of shapes) canvas.shapes.delete(shape);
    return {
      type: 'line',
      style: ends.length ? `${glyphOf(ends[0])?.outline} ends` : '',
      text: number?.text,
      colour: parts[0].shape.colour,
      ...(parts.length > 1
        ? { cells: walk(parts.map(({ cells }) => cells)), strokes: parts.map(({ cells }) => cells) }
        : { cells: parts[0].cells }),
      shapes,
    };
  });
}
