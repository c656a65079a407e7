// Several numbers in a line outside the grid, as Japanese sums have. They stand closer than some formats can put them.
import type { Point, Shape, TextShape } from '../../shapes/shapes.ts';
import { cellCentre, distance, pointKey } from './geometry.ts';
import { groupBy } from './grouping.ts';

export interface OutsideList {
  /** The centre of the cell in the ring round the grid where it starts. */
  readonly start: Point;
  /** One step away from the grid. */
  readonly away: Point;
  /** From the grid outwards. Each has a text, and any frame round it. */
  readonly entries: readonly { readonly text: TextShape; readonly frames: readonly Shape[] }[];
}

/** The lists among some shapes, and the other shapes. */
export function outsideLists(
  shapes: readonly Shape[],
  size: number,
): { lists: OutsideList[]; rest: Shape[] } {
  const side = (at: number): number => (at < 0 ? -1 : at > size ? 1 : 0);
  const inRing = (at: number): number => Math.max(-0.5, Math.min(size + 0.5, at));
  const startOf = ({ centre: { x, y } }: TextShape): Point => ({ x: inRing(x), y: inRing(y) });
  const isListed = (shape: Shape): shape is TextShape =>
    shape.type === 'text' &&
    !shape.angle &&
    !side(shape.centre.x) !== !side(shape.centre.y) &&
    distance(startOf(shape), cellCentre(startOf(shape))) < 0.05;
  const framesOf = ({ centre }: TextShape): Shape[] =>
    shapes.filter(
      (shape) => (shape.type === 'disc' || shape.type === 'box') && distance(shape.centre, centre) < 0.05,
    );

  const lists = [...groupBy(shapes.filter(isListed), (text) => pointKey(cellCentre(startOf(text)))).values()]
    .filter((texts) => texts.some(({ centre }) => distance(centre, texts[0].centre) > 0.3))
    .map((texts): OutsideList => {
      const start = cellCentre(startOf(texts[0]));
      const entries = texts
        .toSorted((a, b) => distance(a.centre, start) - distance(b.centre, start))
        .map((text) => ({ text, frames: framesOf(text) }));
      return { start, away: { x: side(start.x), y: side(start.y) }, entries };
    });
  const taken = new Set(
    lists.flatMap(({ entries }) => entries.flatMap(({ text, frames }) => [text, ...frames])),
  );
  return { lists, rest: shapes.filter((shape) => !taken.has(shape)) };
}
