// Drawings that are only part of a clue: one of a cell's arrows, or one of the numbers beside a row.
import { positionName } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { raysFrom } from '../../rules/core/rays.ts';
import type { Colour, LineShape, Point, Shape } from '../../shapes/shapes.ts';
import { cellAt, distance, meanOf } from '../shapes/geometry.ts';
import { ARROW_CHARACTERS, glyphOf, headingOf, isLittleArrow } from '../shapes/glyphs.ts';
import { coloured, type Drawn } from './drawn.ts';

/** Some tools draw a little arrow as one stroke: from its tail, along its shaft, and round its head. */
function outlinedArrow(shape: LineShape): { at: Point; heading: number; colour: Colour } | undefined {
  const { points, colour } = shape;
  if (points.length < 5 || glyphOf(shape)) return undefined;
  const [tail, neck] = points;
  const tip = points.reduce((far, point) => (distance(tail, point) > distance(tail, far) ? point : far));
  const isStraight = distance(tail, neck) + distance(neck, tip) < 1.02 * distance(tail, tip);
  if (!isStraight || tip === neck || distance(tail, tip) > 0.85) return undefined;
  return { at: meanOf([tail, tip]), heading: headingOf({ ...shape, points: [tail, tip] }), colour };
}

/** A number beside a row or column, however far out. */
export function outsideNumber([shape, more]: readonly Shape[], { grid }: Board): Drawn | undefined {
  if (more || shape?.type !== 'text' || !/^\s*(\d+|\?)\s*$/.test(shape.text)) return undefined;
  const { size } = grid;
  const [row, column] = [shape.centre.y, shape.centre.x].map((at) =>
    Math.min(Math.max(Math.floor(at), -1), size),
  );
  const [inRow, inColumn] = [grid.rows[row], grid.columns[column]];
  if (!inRow === !inColumn) return undefined;
  const line = inRow ?? inColumn;
  return {
    place: 'side',
    look: { figure: 'label', ...coloured(shape.colour) },
    numbers: shape.text.trim(),
    reach: distance(shape.centre, { x: size / 2, y: size / 2 }),
    spots: [
      { from: positionName({ row, column }), cells: Math.max(row, column) < size ? line : line.toReversed() },
    ],
  };
}

/** A drawing together with the others of `all` that make one clue with it: the numbers beside a row, towards the grid. */
export function joinedDrawn(drawn: Drawn, all: readonly Drawn[]): Drawn {
  if (!drawn.reach) return drawn;
  const beside = all.filter(({ reach, spots }) => reach && spots[0].from === drawn.spots[0].from);
  const inwards = beside.sort((a, b) => (b.reach ?? 0) - (a.reach ?? 0));
  return { ...drawn, numbers: inwards.map(({ numbers }) => numbers).join(' ') };
}

/** Little arrows in one cell, as lines or as characters. */
export function arrowsOf(shapes: readonly Shape[], { grid }: Board): Drawn | undefined {
  const arrows = shapes.flatMap((shape) => {
    if (shape.type === 'line' && isLittleArrow(shape))
      return [{ at: meanOf(shape.points), heading: headingOf(shape), colour: shape.colour }];
    if (shape.type === 'line') return [outlinedArrow(shape)];
    if (shape.type !== 'text') return [undefined];
    return [...shape.text.replace(/\s/g, '')].map((character) => {
      const index = ARROW_CHARACTERS.indexOf(character);
      const heading = index + Math.round((shape.angle ?? 0) / 45);
      return index < 0 ? undefined : { at: shape.centre, heading, colour: shape.colour };
    });
  });
  if (!arrows.length || !arrows.every((arrow) => arrow !== undefined)) return undefined;
  const cell = cellAt(grid, arrows[0].at);
  if (cell === undefined || arrows.some(({ at }) => cellAt(grid, at) !== cell)) return undefined;
  const aimed = arrows.map(({ heading }) => {
    const turn = (heading * Math.PI) / 4;
    return grid.step(cell, Math.round(Math.sin(turn)), Math.round(Math.cos(turn)));
  });
  if (aimed.includes(undefined)) return undefined;
  const lines = raysFrom(grid, cell).filter(([, neighbour]) => aimed.includes(neighbour));
  return {
    place: 'rays',
    look: { figure: 'arrows', ...coloured(arrows[0].colour) },
    spots: [{ cells: [cell], lines }],
  };
}
