// A picture of the shapes that a ruleset names.
import type { Board } from '../rules/board.ts';
import type { Bounds } from '../shapes/bounds.ts';
import { outlines } from '../shapes/outline.ts';
import { INK, type Shape } from '../shapes/shapes.ts';
import { parsePicture } from '../tiles/shape.ts';
import { sceneToSvg } from './svg.ts';

const SHAPES_IN_A_ROW = 6;
const CAPTION = 1.5;

/** The shapes that a ruleset names, each over its name and number. Undefined if it names none. */
export function catalogueScene({ ruleset }: Board): { shapes: Shape[]; bounds: Bounds } | undefined {
  const entries = (ruleset.tiling?.catalogue.shapes ?? []).map((entry) => ({
    ...entry,
    ...parsePicture(entry.picture),
  }));
  if (!entries.length) return undefined;
  const slotWidth = Math.max(3, ...entries.map(({ width }) => width)) + 1;
  const tallest = Math.max(...entries.map(({ height }) => height));
  const slotHeight = tallest + CAPTION + 0.5;
  const rows = Math.ceil(entries.length / SHAPES_IN_A_ROW);
  const columns = Math.ceil(entries.length / rows);

  const shapes = entries.flatMap(({ name, number, offsets, width, height }, index): Shape[] => {
    const middle = ((index % columns) + 0.5) * slotWidth;
    const foot = Math.floor(index / columns) * slotHeight + 0.5 + tallest;
    const corners = offsets.map(({ row, column }) => ({
      x: middle - width / 2 + column,
      y: foot - height + row,
    }));
    const text = number === undefined ? name : `${name} = ${number}`;
    const square = { type: 'box', width: 1, height: 1, fill: '#E4E8FA', stroke: '#A9ACB4' } as const;
    return [
      ...corners.map(({ x, y }) => ({ ...square, centre: { x: x + 0.5, y: y + 0.5 } })),
      ...outlines(corners).map((points): Shape => ({ type: 'line', points, colour: INK, width: 0.08 })),
      {
        type: 'text',
        centre: { x: middle, y: foot + CAPTION / 2 },
        text,
        size: Math.min(0.8, (1.5 * slotWidth) / text.length),
        colour: INK,
      },
    ];
  });
  return { shapes, bounds: { x: 0, y: 0, width: columns * slotWidth, height: rows * slotHeight } };
}

export function catalogueSvg(board: Board): string | undefined {
  const scene = catalogueScene(board);
  const title = `The shapes of ${board.ruleset.name}`;
  return scene && sceneToSvg(scene.shapes, { size: board.size, title, bounds: scene.bounds, cellPixels: 28 });
}
