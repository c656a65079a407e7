import { FIGURES, type Figure, type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { centreOf, cornerOf } from '../../puzzle/points.ts';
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

/** In the top left corner of a cell, where it leaves room for the digit. */
function cornerLabel({ clue, grid, words }: Drawing, colour = INK): Shape[] {
  const text = words.join(' ');
  const { x, y } = cornerOf(grid, clue.cells[0]);
  return fitted({ x: x + Math.min(0.5, 0.09 + 0.075 * text.length), y: y + 0.17 }, text, 0.25, 0.9, colour);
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
  const { clue, grid, figure, colour } = drawing;
  const centre = centreOf(grid, clue.cells[0]);
  const arrows = drawRays(grid, clue.lines ?? [], colour);
  if (figure === 'label' || figure === 'arrows') return [...arrows, ...cornerLabel(drawing, colour)];
  const shapes =
    figure === 'fill'
      ? shading(grid, clue.cells, `${colour ?? DARK_GREY}55`)
      : figure === 'dot'
        ? [patch('disc', centre, 0.3, colour ?? GREY)]
        : [
            {
              ...outline(
                figure,
                centre,
                figure === 'ring' ? 0.3 : arrows.length ? 0.58 : 0.78,
                colour ?? DARK_GREY,
              ),
              fill: undefined,
            },
          ];
  return [
    ...shapes.map(({ fill, ...shape }) => (fill ? { ...shape, fill } : shape)),
    ...arrows,
    ...cornerLabel(drawing),
  ];
}

function betweenCells({ clue: { cells }, grid, figure, colour = INK, words }: Drawing): Shape[] {
  const centre = centreOf(grid, ...cells);
  const text = words.join(' ');
  const over = (shape: Shape): Shape => ({ ...shape, layer: 'over' });
  const along = towards(centreOf(grid, cells[0]), centreOf(grid, cells[1]));
  const across = { x: along.y, y: along.x };
  const width = text || figure === 'circle' ? 0.42 : 0.28;
  const printed = fitted(centre, text, 0.28, 0.38, figure === 'dot' ? PAPER : colour);
  if (figure === 'dot') return [over(patch('disc', centre, width, colour)), ...printed];
  if (figure !== 'bar' && figure !== 'chevron' && figure !== 'label')
    return [over(outline(figure, centre, width, colour)), ...printed];
  const backed = text ? [over(patch('disc', centre, 0.34, PAPER)), ...printed] : [];
  if (figure === 'label') return backed.length ? backed : [over(outline(figure, centre, width, colour))];
  const base = moved(centre, along, figure === 'chevron' ? -0.08 : 0);
  const reach = figure === 'chevron' ? 0.14 : 0.3;
  const points = [
    moved(base, across, -reach),
    ...(figure === 'chevron' ? [moved(centre, along, 0.08)] : []),
    moved(base, across, reach),
  ];
  return [over({ type: 'line', points, colour, width: figure === 'bar' ? 0.12 : 0.04 }), ...backed];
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
  const frame = figure === 'label' ? [] : [outline(figure, centre, 0.78, colour)];
  const marks = isDiagonal || (!words.length && !frame.length) ? [pointer] : [];
  if (!isList || words.length < 2)
    return [...frame, ...marks, ...fitted(centre, words.join(' '), 0.45, 0.8, colour)];
  // They read towards the grid, as its cells do, with the last one nearest.
  const gap = 0.55;
  return [
    ...marks,
    ...words.flatMap((word, at) =>
      fitted(moved(centre, step, 0.1 - gap * (words.length - 1 - at)), word, 0.38, 0.5, colour),
    ),
  ];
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
