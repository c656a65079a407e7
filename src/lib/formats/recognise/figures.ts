import type { Shape } from '../../shapes/shapes.ts';
import type { Board } from '../../rules/board.ts';
import { findCages, findShades, findSides } from './areas.ts';
import type { Canvas, Figure } from './figure.ts';
import { findDiagonals, findLines, findLinked } from './lines.ts';
import { findSpots } from './spots.ts';
import { findArrows, findThermometers } from './trees.ts';

/** In this order, since a disc is a bulb if a line leaves it, and only otherwise a mark. */
const FINDERS = [
  findDiagonals,
  findCages,
  findShades,
  findArrows,
  findThermometers,
  findLinked,
  findLines,
  findSpots,
];

/** Joining strokes takes time in the square of their number, and a drawing with more than this is a painting. */
const MOST_SHAPES = 2500;

/** Takes a drawing apart into figures. `loose` are the shapes that are part of none. */
export function figuresOf(
  shapes: readonly Shape[],
  { grid, ruleset }: Board,
  exact: boolean,
): { figures: Figure[]; loose: Shape[] } {
  if (shapes.length > MOST_SHAPES) return { figures: [], loose: [...shapes] };
  const canvas: Canvas = { grid, shapes: new Set(shapes), exact };
  // Without a tiling no rule speaks of sides, and a long border is better left in one piece.
  const finders = ruleset.tiling ? [findSides, ...FINDERS] : FINDERS;
  return { figures: finders.flatMap((find) => find(canvas)), loose: [...canvas.shapes] };
}
