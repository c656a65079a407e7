// Neutral shapes as f-puzzles cosmetics, which can stand only on cell centres, edge middles and crossings.
import {
  type Colour,
  INK,
  type LineShape,
  type Point,
  type Shape,
  type TextShape,
} from '../../shapes/shapes.ts';
import { type Grid, positionName } from '../../puzzle/grid.ts';
import { sidesAlong } from '../shapes/borders.ts';
import { cellCentre, centresAround, distance, isCellLabel, meanOf, snap } from '../shapes/geometry.ts';
import type { Fields } from '../parsing/loose.ts';
import { characterOf, chevronOf, glyphOf, headingOf, isLittleArrow } from '../shapes/glyphs.ts';
import { CLEAR, type CosmeticKey, FONT_UNIT, WIDTH_UNIT } from './cosmetics.ts';

export interface Cosmetic {
  readonly key: CosmeticKey;
  readonly entry: Fields;
  /** It is not quite where, or what, the shape was. */
  readonly rough?: boolean;
}

const round = (length: number): number => Number(length.toFixed(4));

/** f-puzzles has cells only as far as the ring round the grid. */
function namesOf(centres: readonly Point[], { size }: Grid): string[] {
  const within = (at: number): number => Math.max(-1, Math.min(size, Math.floor(at)));
  return centres.map(({ x, y }) => positionName({ row: within(y), column: within(x) }).toUpperCase());
}

const isOffPlace = (point: Point): boolean => distance(point, snap(point)) > 0.13;

function writing(
  centre: Point,
  value: string,
  size: number,
  fontC: Colour,
  angle: number | undefined,
  grid: Grid,
): Cosmetic {
  const cells = namesOf(centresAround(centre), grid);
  return { key: 'text', entry: { cells, value, fontC, size: round(size / FONT_UNIT), angle } };
}

export function writeCosmetics(shape: Shape, grid: Grid): Cosmetic[] {
  if (shape.type === 'line') return line(shape, grid);
  if (shape.type === 'text') return [text(shape, grid)];
  if (shape.type === 'cage') {
    const cells = namesOf(
      shape.cells.toSorted((a, b) => a.y - b.y || a.x - b.x),
      grid,
    );
    return [
      { key: 'cage', entry: { cells, outlineC: shape.colour, fontC: shape.colour, value: shape.label } },
    ];
  }
  const { centre, width, height, angle, fill = CLEAR, stroke = CLEAR } = shape;
  const cells = namesOf(centresAround(centre), grid);
  const entry = {
    cells,
    baseC: fill,
    outlineC: stroke,
    fontC: INK,
    width: round(width),
    height: round(height),
    angle,
  };
  return [{ key: shape.type === 'disc' ? 'circle' : 'rectangle', entry, rough: isOffPlace(centre) }];
}

function text(shape: TextShape, grid: Grid): Cosmetic {
  const { centre, text: value, size, colour, angle } = shape;
  // Only a cage's label can stand in the corner of a cell.
  if (isCellLabel(shape)) {
    return { key: 'cage', entry: { cells: namesOf([centre], grid), outlineC: CLEAR, fontC: colour, value } };
  }
  return { ...writing(centre, value, size, colour, angle, grid), rough: isOffPlace(centre) };
}

function line(shape: LineShape, grid: Grid): Cosmetic[] {
  const { points, colour, width, fill, head, dashed } = shape;
  const glyph = glyphOf(shape);
  if (glyph)
    return [writing(glyph.centre, characterOf(glyph), 1.2 * glyph.size, fill ?? colour, undefined, grid)];
  const chevron = chevronOf(shape);
  // Turned downwards, a plain ">" would pass for a V clue. This bracket is as flat as the sign.
  if (chevron) return [writing(chevron.centre, '❭', 0.4, colour, 45 * chevron.heading, grid)];
  if (isLittleArrow(shape)) return [writing(meanOf(points), '→', 0.4, colour, 45 * headingOf(shape), grid)];

  const sides = !head && !fill && sidesAlong(points, grid);
  if (sides) {
    return sides.flatMap((centre) => {
      const [across, down] = Number.isInteger(centre.x) ? [width, 1 + width] : [1 + width, width];
      return writeCosmetics({ type: 'box', centre, width: across, height: down, fill: colour }, grid);
    });
  }

  const names = namesOf(points, grid).filter((name, index, all) => name !== all[index - 1]);
  const inner = points.slice(1, -1);
  const rough =
    names.length < 2 || !!fill || dashed || inner.some((point) => distance(point, cellCentre(point)) > 0.2);
  const tip = head
    ? [writing(cellCentre(points[points.length - 1]), '➤', 0.35, colour, 45 * headingOf(shape), grid)]
    : [];
  return [
    { key: 'line', entry: { lines: [names], outlineC: colour, width: round(width / WIDTH_UNIT) }, rough },
    ...tip,
  ];
}
