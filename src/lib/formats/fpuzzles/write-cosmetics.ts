// Neutral shapes as f-puzzles cosmetics, each of which stands at the mean of a list of cells.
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
import { nearestColour } from '../shapes/colours.ts';
import {
  cellCentre,
  centresAround,
  distance,
  isCellFill,
  isCellLabel,
  meanOf,
  snap,
} from '../shapes/geometry.ts';
import type { Fields } from '../parsing/loose.ts';
import { characterOf, chevronOf, glyphOf, headingOf, isLittleArrow } from '../shapes/glyphs.ts';
import { type OutsideList, outsideLists } from '../shapes/outside-lists.ts';
import { CELL_FILLS, CLEAR, type CosmeticKey, FONT_UNIT, readCosmetic, WIDTH_UNIT } from './cosmetics.ts';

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

const SIXTHS = [0, 1, 2, 3, 4, 5];

/** The cells for a place. Off the centres, edges and crossings, repeats bring their mean to within a twelfth of it. */
function cellsFor(point: Point, grid: Grid): string[] {
  if (!isOffPlace(point)) return namesOf(centresAround(point), grid);
  const along = (at: number, sixth: number): number => at - 0.5 + (sixth + 0.5) / SIXTHS.length;
  return namesOf(
    SIXTHS.map((sixth) => ({ x: along(point.x, sixth), y: along(point.y, sixth) })),
    grid,
  );
}

const isBeyondRing = ({ x, y }: Point, { size }: Grid): boolean =>
  Math.min(x, y) < -0.63 || Math.max(x, y) > size + 0.63;

function writing(
  centre: Point,
  value: string,
  size: number,
  fontC: Colour,
  angle: number | undefined,
  grid: Grid,
): Cosmetic {
  const entry = { cells: cellsFor(centre, grid), value, fontC, size: round(size / FONT_UNIT), angle };
  return { key: 'text', entry, rough: isBeyondRing(centre, grid) };
}

/** Widths in the site's font, for a size of 1. */
const [SPACE_WIDTH, FIGURE_WIDTH] = [0.278, 0.556];
const WIDE_SPACE = '\u00A0';

const emsOf = (text: string): number =>
  [...text].reduce(
    (sum, sign) => sum + (sign === WIDE_SPACE || sign === ',' ? SPACE_WIDTH : FIGURE_WIDTH),
    0,
  );

/**
 * The ring is one cell deep. A row's list becomes one text that runs outwards, as far as the page has room. A column's
 * stays in its cell, on two lines if it is long: turned on its side, a 6 would pass for a 9.
 */
export function listAsTexts({ start, away, entries }: OutsideList): TextShape[] {
  const [{ text: first }] = entries;
  const outwards = entries.map(({ text }) => text.text);
  const words = away.x + away.y < 0 ? outwards.toReversed() : outwards;
  if (away.x) {
    const line = words.join(WIDE_SPACE.repeat(2));
    const size = Math.min(first.size, 1.7 / emsOf(line));
    const padding = WIDE_SPACE.repeat(Math.max(0, Math.round((emsOf(line) - 0.6 / size) / SPACE_WIDTH)));
    return [{ ...first, centre: start, text: away.x < 0 ? line + padding : padding + line, size }];
  }
  const half = Math.ceil(words.length / 2);
  const lines = words.length > 3 ? [`${words.slice(0, half)},`, `${words.slice(half)}`] : [`${words}`];
  const size = Math.min(first.size, 0.3, ...lines.map((line) => 0.76 / emsOf(line)));
  const top = start.y - (away.y > 0 ? (lines.length - 1) / 3 : 0);
  return lines.map((text, line) => ({ ...first, centre: { x: start.x, y: top + line / 3 }, text, size }));
}

/** The nearest of the few colours that a cell can have. */
export const cellFillFor = (colour: Colour): Colour =>
  nearestColour(
    colour,
    CELL_FILLS.slice(1).map((fill) => [fill, fill]),
  );

/** Some shapes as a reader finds them in a link that they were written to. */
export function redrawn(shapes: readonly Shape[], grid: Grid): Shape[] {
  const { lists, rest } = outsideLists(shapes, grid.size);
  return [...rest, ...lists.flatMap(listAsTexts)].flatMap((shape) =>
    isCellFill(shape)
      ? { ...shape, fill: cellFillFor(shape.fill) }
      : writeCosmetics(shape, grid).flatMap(({ key, entry }) => readCosmetic(key, entry)),
  );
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
  const entry = {
    cells: cellsFor(centre, grid),
    baseC: fill,
    outlineC: stroke,
    fontC: INK,
    width: round(width),
    height: round(height),
    angle,
  };
  return [{ key: shape.type === 'disc' ? 'circle' : 'rectangle', entry, rough: isBeyondRing(centre, grid) }];
}

function text(shape: TextShape, grid: Grid): Cosmetic {
  const { centre, text: value, size, colour, angle } = shape;
  // Only a cage's label can stand in the corner of a cell.
  if (isCellLabel(shape)) {
    return { key: 'cage', entry: { cells: namesOf([centre], grid), outlineC: CLEAR, fontC: colour, value } };
  }
  return writing(centre, value, size, colour, angle, grid);
}

function line(shape: LineShape, grid: Grid): Cosmetic[] {
  const { points, colour, width, fill, head, dashed } = shape;
  const glyph = glyphOf(shape);
  if (glyph)
    return [
      writing(snap(glyph.centre), characterOf(glyph), 1.2 * glyph.size, fill ?? colour, undefined, grid),
    ];
  const chevron = chevronOf(shape);
  // Turned downwards, a plain ">" would pass for a V clue. This bracket is as flat as the sign.
  if (chevron) return [writing(snap(chevron.centre), '❭', 0.4, colour, 45 * chevron.heading, grid)];
  if (isLittleArrow(shape)) return [writing(meanOf(points), '→', 0.35, colour, 45 * headingOf(shape), grid)];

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
