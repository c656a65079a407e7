// Figures that stand at one place: in a cell, on an edge or a corner, or beside the grid.
import { PAPER, type Point, type Shape, type TextShape } from '../../shapes/shapes.ts';
import { type Cell, type Grid, positionName } from '../../puzzle/grid.ts';
import { toneOf } from '../shapes/colours.ts';
import {
  cellAt,
  cellCentre,
  cellsAround,
  centresAround,
  distance,
  meanOf,
  pointKey,
  snap,
} from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Canvas, Figure } from './figure.ts';
import {
  ARROW_CHARACTERS,
  chevronOf,
  type Glyph,
  glyphOf,
  headingOf,
  isBacking,
  isLittleArrow,
  signHeadingOf,
} from '../shapes/glyphs.ts';

/** The shapes at one place, sorted by what they are. */
interface Spot {
  readonly place: Point;
  readonly glyphs: readonly (Glyph & { readonly shape: Shape })[];
  readonly texts: readonly TextShape[];
  /** Backings and little arrows. */
  readonly others: readonly Shape[];
}

function middleOf(shape: Shape): Point | undefined {
  if (shape.type === 'cage') return undefined;
  if (shape.type !== 'line') return shape.centre;
  // A sign lies across its edge. Those of a maximum stay inside their cell.
  const ends = chevronOf(shape) && meanOf([shape.points[1], meanOf([shape.points[0], shape.points[2]])]);
  if (ends && distance(ends, snap(ends)) < 0.05 && centresAround(snap(ends)).length === 2) return ends;
  return isLittleArrow(shape) ? meanOf(shape.points) : glyphOf(shape)?.centre;
}

export function findSpots({ grid, shapes }: Canvas): Figure[] {
  const middles = [...shapes].flatMap((shape) => {
    const middle = middleOf(shape);
    return middle ? [{ shape, middle }] : [];
  });
  const ringed = new Set(
    middles.flatMap(({ shape, middle }) =>
      shape.type === 'disc' && shape.width > 0.4 ? [pointKey(middle)] : [],
    ),
  );
  // What is not squarely on an edge or a corner belongs to its cell, unless a circle on the corner holds it.
  const placeOf = ({ shape, middle }: (typeof middles)[number]): Point => {
    const corner = { x: Math.round(middle.x), y: Math.round(middle.y) };
    if (shape.type === 'text' && ringed.has(pointKey(corner)) && distance(middle, corner) < 0.4)
      return corner;
    return shape.type !== 'line' || !shape.head ? squarely(middle) : cellCentre(middle);
  };

  const figures = [...groupBy(middles, (entry) => pointKey(placeOf(entry))).values()].flatMap((entries) => {
    const here = entries.map(({ shape }) => shape);
    const glyphs = here.flatMap((shape) => {
      const glyph = glyphOf(shape);
      return glyph ? [{ ...glyph, shape }] : [];
    });
    const rest = here.filter((shape) => !glyphOf(shape));
    const texts = rest.filter((shape) => shape.type === 'text');
    return figuresAt(
      { place: placeOf(entries[0]), glyphs, texts, others: rest.filter(({ type }) => type !== 'text') },
      grid,
    );
  });
  for (const shape of figures.flatMap(({ shapes }) => shapes)) shapes.delete(shape);
  return figures;
}

const squarely = (point: Point): Point =>
  distance(point, snap(point)) < 0.13 ? snap(point) : cellCentre(point);

function figuresAt(spot: Spot, grid: Grid): Figure[] {
  const cells = cellsAround(grid, spot.place);
  const around = centresAround(spot.place).length;
  if (cells.length < around) return around === 1 ? outside(spot, grid) : [];
  if (around === 1) return marks(spot, cells);
  return around === 2 ? onEdge(spot, cells) : onCorner(spot, cells);
}

const shapesOf = ({ glyphs, texts, others }: Spot): Shape[] => [
  ...others,
  ...glyphs.map(({ shape }) => shape),
  ...texts,
];

const textAt = ({ texts }: Spot): string | undefined =>
  texts
    .toSorted(({ centre: a }, { centre: b }) => (Math.abs(a.y - b.y) > 0.1 ? a.y - b.y : a.x - b.x))
    .map(({ text }) => text.trim())
    .join(' ') || undefined;

/** Each glyph is a mark of its own. A text goes with the last of them, or is a mark by itself. */
function marks(spot: Spot, cells: Cell[]): Figure[] {
  const glyphs = spot.glyphs.filter(
    ({ centre, size, outline }) =>
      distance(centre, spot.place) < 0.2 && size < 1.35 && (size > 0.38 || outline === 'star'),
  );
  const figures = glyphs.map(({ outline, fill, shape }): Figure => {
    const shaded = outline !== 'star' && outline !== 'sun' && toneOf(fill) !== 'white';
    const colour = 'colour' in shape ? shape.colour : shaded ? fill : shape.stroke;
    return { type: 'mark', style: shaded ? `${outline} shaded` : outline, colour, cells, shapes: [shape] };
  });
  const backings = spot.others.filter(isBacking);
  if (!spot.texts.length && !backings.length) return figures;
  const bearer = figures.pop() ?? {
    type: 'mark',
    style: 'label',
    colour: spot.texts[0]?.colour,
    cells,
    shapes: [],
  };
  return [
    ...figures,
    { ...bearer, text: textAt(spot), shapes: [...backings, ...bearer.shapes, ...spot.texts] },
  ];
}

/** An inequality sign, its cells in the order in which it points. */
function signOn(spot: Spot, cells: Cell[]): Figure | undefined {
  const [sign, more] = shapesOf(spot).filter((shape) => !isBacking(shape));
  const heading = sign && !more ? signHeadingOf(sign) : undefined;
  const forwards = Number.isInteger(spot.place.x) ? 0 : 2;
  if (heading !== forwards && heading !== forwards + 4) return undefined;
  const pointed = cells.toSorted((a, b) => (heading === forwards ? a - b : b - a));
  return { type: 'edge', style: 'sign', cells: pointed, shapes: shapesOf(spot) };
}

function onEdge(spot: Spot, cells: Cell[]): Figure[] {
  const sign = signOn(spot, cells);
  if (sign) return [sign];
  const glyphs = spot.glyphs.filter(
    ({ size, outline }) => size <= 0.6 || outline === 'bar' || outline === 'star',
  );
  if (glyphs.length < spot.glyphs.length) return [];
  const figures = glyphs.map(({ outline, fill, shape }): Figure => {
    const style = outline === 'circle' ? `${toneOf(fill)} dot` : outline;
    return { type: 'edge', style, cells, shapes: [shape] };
  });
  if (!spot.texts.length && !spot.others.length) return figures;
  const bearer = figures.pop() ?? { type: 'edge', style: 'text', cells, shapes: [] };
  return [
    ...figures,
    { ...bearer, text: textAt(spot), shapes: [...spot.others, ...bearer.shapes, ...spot.texts] },
  ];
}

function onCorner(spot: Spot, cells: Cell[]): Figure[] {
  const style = spot.glyphs[0]?.outline ?? 'text';
  const fill = spot.glyphs[0]?.fill;
  // Only its colour tells one bare dot from another.
  const colour = !spot.texts.length && toneOf(fill) !== 'white' ? fill : PAPER;
  return [{ type: 'corner', style, colour, cells, text: textAt(spot), shapes: shapesOf(spot) }];
}

/** The eighth of a turn in which an arrow at a spot points, be it a line or a character. */
function headingAt({ others, texts }: Spot): number | undefined {
  const line = others.find((shape) => shape.type === 'line');
  if (line) return headingOf(line);
  for (const { text, angle = 0 } of texts) {
    const index = [...ARROW_CHARACTERS].findIndex((character) => text.includes(character));
    if (index >= 0) return index + Math.round(angle / 45);
  }
}

function outside(spot: Spot, grid: Grid): Figure[] {
  const { x, y } = spot.place;
  const inwards = (at: number): number => (at < 0 ? 1 : at > grid.size ? -1 : 0);
  const heading = headingAt(spot);
  const turn = heading === undefined ? Math.atan2(inwards(y), inwards(x)) : (heading * Math.PI) / 4;
  const [right, down] = [Math.round(Math.cos(turn)), Math.round(Math.sin(turn))];

  const cells: Cell[] = [];
  let cell = cellAt(grid, { x: x + right, y: y + down });
  for (; cell !== undefined; cell = grid.step(cell, down, right)) cells.push(cell);
  if (!cells.length) return [];
  return [
    {
      type: 'outside',
      style: right && down ? 'diagonal' : (spot.glyphs[0]?.outline ?? ''),
      cells,
      from: positionName({ row: Math.floor(y), column: Math.floor(x) }),
      text:
        textAt(spot)
          ?.replace(new RegExp(`[${ARROW_CHARACTERS}]`, 'g'), '')
          .trim() || undefined,
      shapes: shapesOf(spot),
    },
  ];
}
