import { withField } from '../../puzzle/edits.ts';
import { FIGURES, type Figure, type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { centreOf } from '../../puzzle/points.ts';
import { type Colour, INK, PAPER, type PatchShape, type Point, type Shape } from '../../shapes/shapes.ts';
import { cage, DARK_GREY, GREY, label, patch, ring, shading, stroke } from '../clues/common/figures.ts';
import { bearing } from '../clues/outside/family.ts';
import type { PlacedClue } from '../core/kind.ts';
import { drawRays } from '../core/rays.ts';
import { printedNumbers } from './names.ts';

/** What is being drawn. */
interface Drawing {
  readonly clue: PlacedClue;
  readonly grid: Grid;
  readonly figure: Figure;
  readonly colour: Colour | undefined;
  /** The kind's label and the clue's numbers. */
  readonly words: readonly string[];
}

const moved = ({ x, y }: Point, step: Point, length: number): Point => ({
  x: x + length * step.x,
  y: y + length * step.y,
});
const towards = (from: Point, to: Point): Point => {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
};

/** Smaller where it would not fit a width. */
const fitted = (centre: Point, text: string, size: number, width: number, colour = INK): Shape[] =>
  text ? [label(centre, text, Math.min(size, (1.7 * width) / text.length), colour)] : [];

/** A cell's corners, in the order that a label takes them. */
const CORNERS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

/** In a corner of a cell that no arrow has, where it leaves room for the digit. */
function cornerLabel({ clue, grid, words }: Drawing, colour = INK): Shape[] {
  const text = words.join(' ');
  const [cell] = clue.cells;
  const isFree = ({ x, y }: Point): boolean =>
    !clue.lines?.some(([, next]) => next === grid.step(cell, y, x));
  const corner = CORNERS.find(isFree) ?? CORNERS[0];
  const { x, y } = centreOf(grid, cell);
  const aside = Math.max(0.07, 0.41 - 0.075 * text.length);
  return fitted({ x: x + aside * corner.x, y: y + 0.33 * corner.y }, text, 0.25, 0.7, colour);
}

function outline(figure: Figure, centre: Point, width: number, colour: Colour): PatchShape {
  if (figure === 'diamond') return { ...ring('box', centre, 0.75 * width, colour), angle: 45 };
  return ring(
    figure === 'square' ? 'box' : 'disc',
    centre,
    figure === 'square' ? 0.92 * width : width,
    colour,
  );
}

function inCell(drawing: Drawing): Shape[] {
  const { clue, grid, figure, colour, words } = drawing;
  const centre = centreOf(grid, clue.cells[0]);
  const arrows = drawRays(grid, clue.lines ?? [], colour);
  if (figure === 'arrows' || (figure === 'label' && words.length))
    return [...arrows, ...cornerLabel(drawing, colour)];
  const marks = [...arrows, ...cornerLabel(drawing)];
  if (figure === 'fill') return [...shading(grid, clue.cells, `${colour ?? DARK_GREY}55`), ...marks];
  if (figure === 'dot') return [patch('disc', centre, 0.3, colour ?? GREY), ...marks];
  // A label with nothing to say must still be seen.
  const width = figure === 'ring' || figure === 'label' ? 0.3 : arrows.length ? 0.58 : 0.78;
  // Without a fill, so that a cell's colour shows through.
  return [withField(outline(figure, centre, width, colour ?? DARK_GREY), 'fill', undefined), ...marks];
}

function betweenCells({ clue: { cells }, grid, figure, colour = INK, words }: Drawing): Shape[] {
  const centre = centreOf(grid, ...cells);
  const text = words.join(' ');
  const over = (shape: Shape): Shape => ({ ...shape, layer: 'over' });
  const along = towards(centreOf(grid, cells[0]), centreOf(grid, cells[1]));
  const across = { x: Math.abs(along.y), y: Math.abs(along.x) };
  const beside = fitted(moved(moved(centre, along, -0.24), across, 0.3), text, 0.22, 0.3, colour);
  if (figure === 'chevron') {
    const base = moved(centre, along, -0.08);
    const points = [moved(base, across, -0.14), moved(centre, along, 0.08), moved(base, across, 0.14)];
    return [over({ type: 'line', points, colour, width: 0.04 }), ...beside];
  }
  const printed = fitted(centre, text, 0.25, 0.34, figure === 'dot' ? PAPER : colour);
  if (figure === 'label' && text) return [over(patch('disc', centre, 0.34, PAPER)), ...printed];
  if (figure === 'bar') {
    const [width, height] = [across.x, across.y].map((share) => (share ? 0.66 : 0.12));
    return [over({ type: 'box', centre, width, height, fill: colour }), ...beside];
  }
  const width = text && figure === 'diamond' ? 0.54 : text || figure === 'circle' ? 0.42 : 0.28;
  const shape =
    figure === 'dot' ? patch('disc', centre, width, colour) : outline(figure, centre, width, colour);
  return [over(shape), ...printed];
}

function alongLine(drawing: Drawing): Shape[] {
  const {
    clue: { cells },
    grid,
    figure,
  } = drawing;
  const isThin = figure !== 'line' && figure !== 'thermometer';
  const colour = drawing.colour ?? (isThin ? DARK_GREY : GREY);
  const line = stroke(grid, cells, colour, isThin ? 0.06 : 0.25);
  const { points } = line;
  const [first, last] = [points[0], points[points.length - 1]];
  const tip = moved(last, towards(last, points[points.length - 2]), 0.12);
  const shapes: Partial<Record<Figure, Shape[]>> = {
    arrow: [{ ...line, points: points.with(-1, tip), head: 0.22 }, ring('disc', first, 0.78, colour)],
    thermometer: [line, patch('disc', first, 0.75, colour)],
    'circled-ends': [line, ring('disc', first, 0.78, colour), ring('disc', last, 0.78, colour)],
  };
  return [...(shapes[figure] ?? [line]), ...cornerLabel(drawing)];
}

function outside(
  { clue, grid, figure, colour = INK, words }: Drawing,
  isDiagonal: boolean,
  isList: boolean,
): Shape[] {
  const { centre, step } = bearing(clue, grid);
  const pointer: Shape = {
    type: 'line',
    points: [moved(centre, step, 0.26), moved(centre, step, 0.45)],
    colour,
    width: 0.03,
    head: 0.12,
  };
  const isFramed = figure !== 'label';
  const marks = isDiagonal || (!words.length && !isFramed) ? [pointer] : [];
  const written = (at: Point, text: string, scale: number): Shape[] => [
    ...(isFramed ? [outline(figure, at, 0.78 * scale, colour)] : []),
    ...fitted(at, text, 0.45 * scale, (isFramed || isDiagonal ? 0.62 : 0.8) * scale, colour),
  ];
  if (!isList || isDiagonal || !words.length) return [...marks, ...written(centre, words.join(' '), 1)];
  // They read towards the grid, as its cells do, with the last one nearest.
  const gap = step.x || isFramed ? 0.72 : 0.55;
  return words.flatMap((word, at) =>
    written(moved(centre, step, -gap * (words.length - 1 - at)), word, 0.85),
  );
}

export function drawClue({ place, printed, look = {} }: FormulaKind, clue: PlacedClue, grid: Grid): Shape[] {
  if (isRulePlace(place)) return [];
  const numbers =
    printed === 'numbers' ? printedNumbers(clue.text) : clue.value === undefined ? [] : [`${clue.value}`];
  const words = [...(look.label ? [look.label] : []), ...numbers];
  const drawing: Drawing = {
    clue,
    grid,
    figure: look.figure ?? FIGURES[place][0],
    colour: look.colour,
    words,
  };
  if (place === 'line') return alongLine(drawing);
  if (place === 'side' || place === 'diagonal')
    return outside(drawing, place === 'diagonal', printed === 'numbers');
  if (place !== 'area') return clue.cells.length > 1 ? betweenCells(drawing) : inCell(drawing);
  if (drawing.figure === 'cage') return [cage(grid, clue.cells, look.colour ?? INK, words.join(' '))];
  const first = { ...drawing, clue: { ...clue, cells: [Math.min(...clue.cells)] } };
  return [...shading(grid, clue.cells, `${look.colour ?? DARK_GREY}55`), ...cornerLabel(first)];
}
