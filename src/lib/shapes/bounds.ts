import type { Point, Shape } from './shapes.ts';

/** A rectangle, in cells. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Room for the frame's own thickness, and a little air. */
const MARGIN = 0.12;

/** How wide a letter is at most, for its font's size. */
const LETTER_WIDTH = 0.64;
/** Letters that are about as wide as they are high: M, W and the scripts of East Asia. */
const WIDE_LETTERS = /[MWmw@%\u2E80-\u{10FFFF}]/u;

/** About how wide a text is, in units of its font's size. */
export function textWidth(text: string): number {
  return [...text].reduce((width, letter) => width + (WIDE_LETTERS.test(letter) ? 1 : LETTER_WIDTH), 0);
}

/** The grid, `ring` cells round it, and whatever the shapes need beyond. */
export function boundsOf(size: number, shapes: readonly Shape[], ring = 0): Bounds {
  let [left, top, right, bottom] = [-ring, -ring, size + ring, size + ring];
  for (const { x, y } of shapes.flatMap(extremes)) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return {
    x: left - MARGIN,
    y: top - MARGIN,
    width: right - left + 2 * MARGIN,
    height: bottom - top + 2 * MARGIN,
  };
}

export function viewBox({ x, y, width, height }: Bounds): string {
  return [x, y, width, height].map((length) => Number(length.toFixed(3))).join(' ');
}

/** Points whose bounding box is the shape's. */
export function extremes(shape: Shape): readonly Point[] {
  if (shape.type === 'line') return shape.points;
  if (shape.type === 'cage')
    return shape.cells.flatMap(({ x, y }) => [
      { x, y },
      { x: x + 1, y: y + 1 },
    ]);
  const [width, height] =
    shape.type === 'text' ? [shape.size * textWidth(shape.text), shape.size] : [shape.width, shape.height];
  const turn = ((shape.angle ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [across, down] = [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
  const { x, y } = shape.centre;
  return [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ];
}
