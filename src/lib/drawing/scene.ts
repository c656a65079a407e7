import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { outlines } from '../shapes/outline.ts';
import { cellFill, cornerOf } from '../puzzle/points.ts';
import {
  type Colour,
  INK,
  type LineShape,
  type PatchShape,
  type Point,
  type Shape,
} from '../shapes/shapes.ts';
import { solutionShapes } from './solution.ts';

export interface SceneOptions {
  /** False leaves out the grid lines and region borders, for formats that draw their own. */
  readonly frame?: boolean;
}

const HOLE_COLOUR: Colour = '#C4C4C4';
const GRID_LINE = { colour: '#A9ACB4', width: 0.016 };
const REGION_BORDER = { colour: INK, width: 0.045 };

/** The puzzle as it is published: without muted clues and working marks. In the order of painting. */
export function puzzleScene(board: Board, { frame = true }: SceneOptions = {}): Shape[] {
  return inPaintOrder([
    ...holeShapes(board),
    ...(frame ? frameShapes(board) : []),
    ...clueShapes(board, publishedClues(board)),
  ]);
}

/** The published puzzle with a solution filled in. */
export function solutionScene(board: Board, solution: Solution, options: SceneOptions = {}): Shape[] {
  return inPaintOrder([...solutionShapes(board, solution), ...puzzleScene(board, options)]);
}

export function publishedClues(board: Board): PlacedClue[] {
  return board.clues.filter((clue) => !clue.muted && !board.kindOf(clue).unpublished);
}

export function clueShapes(board: Board, clues: readonly PlacedClue[]): Shape[] {
  const shapes = clues.flatMap((clue) => board.kindOf(clue).draw(clue, board));
  // Walls come first, so that none crosses out a dot.
  return shapes.sort((a, b) => Number(b.role === 'wall') - Number(a.role === 'wall'));
}

export function holeShapes(board: Board): PatchShape[] {
  const holes = board.layers.flatMap((layer) => layer.holes?.(board) ?? []);
  return holes.map((cell) => cellFill(board.grid, cell, HOLE_COLOUR));
}

export function frameShapes(board: Board): LineShape[] {
  return [...gridLines(board.size), ...regionBorders(board)];
}

function gridLines(size: number): LineShape[] {
  const line = (...points: Point[]): LineShape => ({ type: 'line', layer: 'over', points, ...GRID_LINE });
  return Array.from({ length: size - 1 }, (_, index) => index + 1).flatMap((at) => [
    line({ x: at, y: 0 }, { x: at, y: size }),
    line({ x: 0, y: at }, { x: size, y: at }),
  ]);
}

/** The borders of the regions, and of the whole grid. */
function regionBorders({ grid, regions }: Board): LineShape[] {
  return [...regions, grid.cells]
    .flatMap((cells) => outlines(cells.map((cell) => cornerOf(grid, cell))))
    .map((points) => ({ type: 'line', layer: 'over', points, ...REGION_BORDER }));
}

/** Shaded cells, other shapes under the grid lines, those over them, then digits; each lot in the order it came. */
export function inPaintOrder(shapes: readonly Shape[]): Shape[] {
  return shapes.toSorted((a, b) => depthOf(a) - depthOf(b));
}

function depthOf(shape: Shape): number {
  if (shape.role === 'given') return 3;
  // A pale grid line over a wall would split it in two.
  if (shape.role === 'wall') return 2;
  if (shape.layer === 'over' || (shape.type === 'cage' && !shape.layer)) return 2;
  return shape.type === 'box' && shape.width === 1 && shape.height === 1 ? 0 : 1;
}
