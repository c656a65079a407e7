import { textWidth } from '../../../shapes/bounds.ts';
import { centreOf, cornerOf } from '../../../puzzle/points.ts';
import { type Colour, INK, PAPER, type Point, type Shape } from '../../../shapes/shapes.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Marker, PairClue } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../core/kind.ts';
import { drawRays } from '../../core/rays.ts';

/** Light enough for a digit to be read over it. */
const STAR_GREY: Colour = '#C4C4C4';
/** Near the one grey that Penpa+ has for text, so that a sun is known again when it comes back. */
const MARK_GREY: Colour = '#A8A8A8';
const CROSS_RED: Colour = '#C2410C';
const OUTLINE = { stroke: INK, strokeWidth: 0.03 };

const DOT_COLOURS = { 'white-dot': PAPER, 'black-dot': INK, 'grey-dot': MARK_GREY };

function glyph(look: Marker['look'], centre: Point): Shape[] {
  switch (look) {
    case 'star':
      return [{ type: 'text', centre, text: '★', size: 0.9, colour: STAR_GREY }];
    case 'sun':
      return [{ type: 'text', centre, text: '☼', size: 0.9, colour: MARK_GREY }];
    case 'circle':
    case 'square':
      return [{ type: look === 'circle' ? 'disc' : 'box', centre, width: 0.72, height: 0.72, ...OUTLINE }];
    case 'diamond':
      return [{ type: 'box', centre, width: 0.64, height: 0.64, angle: 45, ...OUTLINE }];
    case 'white-dot':
    case 'grey-dot':
      return [
        {
          type: 'disc',
          layer: 'over',
          centre,
          width: 0.42,
          height: 0.42,
          fill: DOT_COLOURS[look],
          ...OUTLINE,
        },
      ];
    case 'label':
      return [];
  }
}

/** On an edge or a corner a glyph is smaller, to keep clear of the digits, and hides the lines under it. */
function betweenCells(shape: Shape): Shape {
  if (shape.type === 'text') return { ...shape, size: 0.46, layer: 'over' };
  if (shape.type !== 'disc' && shape.type !== 'box') return shape;
  const width = shape.angle ? 0.32 : 0.42;
  return { ...shape, width, height: width, fill: shape.fill ?? PAPER, layer: 'over' };
}

export function drawMarker(
  look: Marker['look'],
  { cells, lines = [], value, text }: PlacedClue,
  grid: Grid,
): Shape[] {
  const glyphs = glyph(look, centreOf(grid, ...cells));
  const shapes = [...(cells.length > 1 ? glyphs.map(betweenCells) : glyphs), ...drawRays(grid, lines)];
  const printed = text ?? value?.toString();
  if (!printed) return shapes;
  const { x, y } = cornerOf(grid, cells[0]);
  // A long name shrinks to its own cell, where it meets no other.
  const size = Math.min(0.26, 0.8 / textWidth(printed));
  const centre = { x: x + Math.min(0.44, 0.08 + 0.11 * textWidth(printed)), y: y + 0.18 };
  return [...shapes, { type: 'text', layer: 'over', centre, text: printed, size, colour: INK }];
}

export function drawPair(look: PairClue['look'], [a, b]: readonly Cell[], grid: Grid): Shape[] {
  const patch = { layer: 'over', centre: centreOf(grid, a, b), ...OUTLINE } as const;
  if (look === 'diamond')
    return [{ ...patch, type: 'box', width: 0.22, height: 0.22, angle: 45, fill: PAPER }];
  if (look === 'bar') {
    const [width, height] = grid.rowOf(a) === grid.rowOf(b) ? [0.12, 0.5] : [0.5, 0.12];
    return [{ ...patch, type: 'box', width, height, fill: MARK_GREY }];
  }
  return [{ ...patch, type: 'disc', width: 0.26, height: 0.26, fill: DOT_COLOURS[look] }];
}

/** The setter's mark for "nothing here". */
export function drawCross({ x, y }: Point): Shape[] {
  const arm = 0.08;
  return [arm, -arm].map((rise) => ({
    type: 'line',
    layer: 'over',
    points: [
      { x: x - arm, y: y - rise },
      { x: x + arm, y: y + rise },
    ],
    colour: CROSS_RED,
    width: 0.04,
  }));
}

/** A heavy line along the side of a cell that lies one step `down` or `right` of its centre. */
export function drawSide(grid: Grid, cell: Cell, down: number, right: number, colour: Colour): Shape {
  const { x, y } = centreOf(grid, cell);
  const points = [-1, 1].map((end) => ({
    x: x + (right || end) / 2,
    y: y + (down || end) / 2,
  }));
  // It lies under the grid, so that it never crosses out a dot.
  return { type: 'line', points, colour, width: 0.1 };
}
