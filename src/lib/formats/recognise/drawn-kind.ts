// What a drawing says of the kind that it could be a clue of: its place, its look and what is printed on it.
import {
  type CluePlace,
  FIGURES,
  type FormulaKind,
  KIND_LIMITS,
  type Look,
} from '../../puzzle/formula-kind.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import type { Colour, Shape } from '../../shapes/shapes.ts';
import { opaque, toneOf } from '../shapes/colours.ts';
import { cellsAround, centresAround } from '../shapes/geometry.ts';
import { characterOf, glyphOf } from '../shapes/glyphs.ts';
import { coloured, type Drawn } from './drawn.ts';
import { arrowsOf, joinedDrawn, outsideNumber } from './drawn-parts.ts';
import type { Figure } from './figure.ts';
import { figuresOf } from './figures.ts';

const SPOT_PLACES: Readonly<Record<number, CluePlace>> = { 1: 'cell', 2: 'edge', 4: 'corner' };
/** A larger circle holds a digit or a number. */
const LARGEST_DOT = 0.5;

/** A fill is drawn at a third of its colour's strength, so this colour gives one as drawn. */
const deepened = (tint: Colour | undefined): Colour | undefined =>
  tint &&
  opaque(tint).replace(/\w\w/g, (pair) =>
    Math.max(0, 3 * parseInt(pair, 16) - 510)
      .toString(16)
      .padStart(2, '0'),
  );

/** A text is the clue's numbers or its kind's label. Undefined for any other, which the clue would lose. */
function withText(drawn: Drawn, text = ''): Drawn | undefined {
  const words = text.split(/[\s,]+/).filter(Boolean);
  // A white patch, which only hides something, is no clue.
  if (!words.length)
    return drawn.place === 'cell' && drawn.look.figure === 'label' && !drawn.look.label ? undefined : drawn;
  if (words.every((word) => /^(\d+|\?)$/.test(word))) return { ...drawn, numbers: words.join(' ') };
  const fits = text.length <= KIND_LIMITS.label && !drawn.look.label;
  return fits ? { ...drawn, look: { ...drawn.look, label: text } } : undefined;
}

function spotLook(shapes: readonly Shape[]): Look {
  const shape = shapes.find(glyphOf);
  const glyph = shape && glyphOf(shape);
  if (!glyph) return { figure: 'label', ...coloured(shapes.find((each) => each.type === 'text')?.colour) };
  const isFilled = toneOf(glyph.fill) !== 'white';
  const colour = coloured(isFilled ? glyph.fill : 'colour' in shape ? shape.colour : shape.stroke);
  const { outline, size } = glyph;
  if (outline === 'star' || outline === 'sun')
    return { figure: 'label', label: characterOf(glyph), ...colour };
  const isDot = outline === 'circle' && size <= LARGEST_DOT;
  return { figure: isDot ? (isFilled ? 'dot' : 'ring') : outline, ...colour };
}

const atSpot = (cells: readonly Cell[], look: Look): Drawn => ({
  place: SPOT_PLACES[cells.length],
  look,
  spots: [{ cells }],
});

/** A line thinner than this is drawn thin. */
const THIN_LINE = 0.12;

function ofFigure({ type, style, colour, cells, lines = [], from, shapes }: Figure): Drawn | undefined {
  const stroke = shapes.find((shape) => shape.type === 'line');
  const along = (figure: Look['figure'], paths: readonly (readonly Cell[])[]): Drawn => ({
    place: 'line',
    look: { figure, ...coloured(colour ?? stroke?.colour) },
    spots: paths.map((path) => ({ cells: path })),
  });
  switch (type) {
    case 'mark':
    case 'edge':
    case 'corner':
      if (style === 'wall') return atSpot(cells, { figure: 'bar', ...coloured(stroke?.colour) });
      return atSpot(cells, style === 'sign' ? { figure: 'chevron' } : spotLook(shapes));
    case 'shade':
    case 'cage':
    case 'outline':
    case 'linked':
      return {
        place: 'area',
        look: {
          figure: type === 'shade' ? 'fill' : 'cage',
          ...coloured(type === 'shade' ? deepened(colour) : colour),
        },
        spots: [{ cells }],
      };
    case 'line':
      return along(style ? 'circled-ends' : stroke && stroke.width < THIN_LINE ? 'thin-line' : 'line', [
        cells,
      ]);
    case 'thermometer':
      return along('thermometer', [cells, ...lines]);
    case 'arrow':
      return cells.length === 1 ? along('arrow', lines) : undefined;
    case 'outside':
      return style === 'diagonal'
        ? { place: 'diagonal', look: { figure: 'label' }, spots: [{ cells, from }] }
        : { place: 'side', look: spotLook(shapes), spots: [{ cells, from }] };
    default:
      return undefined;
  }
}

/** Undefined if no formula kind could draw anything like it. */
export function drawnOf(clue: PlacedClue, board: Board): Drawn | undefined {
  const shapes = board.kindOf(clue).draw(clue, board);
  const plain = arrowsOf(shapes, board) ?? outsideNumber(shapes, board);
  if (plain) return plain;
  const { figures, loose } = figuresOf(shapes, board, false);
  const isPin = figures[0]?.type === 'linked' && shapes.length === 1;
  if (figures.length === 1 && !loose.length && !isPin) {
    const drawn = ofFigure(figures[0]);
    return drawn && withText(drawn, figures[0].text);
  }
  // A dot in the middle of a cell is too small to be a figure.
  const glyph = shapes.length === 1 ? glyphOf(shapes[0]) : undefined;
  const cells = glyph ? cellsAround(board.grid, glyph.centre) : [];
  return glyph && cells.length === centresAround(glyph.centre).length
    ? atSpot(cells, spotLook(shapes))
    : undefined;
}

/** Whether a drawing can be a clue at this place. */
export function standsAt({ place, look }: Drawn, wanted: FormulaKind['place']): boolean {
  if (wanted === 'point') return Object.values(SPOT_PLACES).includes(place);
  return wanted === place || (wanted === 'cell' && look.figure === 'fill');
}

/** The drawing's look, as near as a place has it. */
export function lookAt({ look }: Drawn, place: CluePlace): Look {
  const figures: readonly Look['figure'][] = FIGURES[place];
  const nearest = [look.figure, look.figure === 'circle' ? 'ring' : 'circle'] as const;
  return { ...look, figure: nearest.find((figure) => figures.includes(figure)) ?? figures[0] };
}

/** The place, look and printed value that hold all of some like drawings. */
export function kindOfDrawn(all: readonly Drawn[]): Pick<FormulaKind, 'place' | 'look' | 'printed'> {
  const [first] = all;
  const areCells = all.every(({ look, spots }) => look.figure === 'fill' && spots[0].cells.length === 1);
  const place = areCells ? 'cell' : all.every((each) => each.place === first.place) ? first.place : 'point';
  const numbers = all.flatMap((each) => joinedDrawn(each, all).numbers ?? []);
  const printed = !numbers.every((text) => /^\d+$/.test(text))
    ? 'numbers'
    : numbers.length === all.length
      ? 'number'
      : 'optional-number';
  return { place, look: lookAt(first, place), ...(numbers.length > 0 && { printed }) };
}
