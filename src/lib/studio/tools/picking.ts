import { extremes } from '$lib/shapes/bounds.ts';
import type { Point, Shape } from '$lib/shapes/shapes.ts';
import { positionName } from '$lib/puzzle/grid.ts';
import type { Board } from '$lib/rules/board.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { cellAt, distance, positionAt } from '../grid/spots.ts';

/** A cage or a filled cell covers a point without being aimed at, so whatever is right under it comes first. */
const BACKDROP = 0.2;
const REACH = 0.5;

/** The clues that stand in a point's cell or are drawn near it, the nearest first. */
export function cluesAt(point: Point, board: Board): PlacedClue[] {
  const cell = cellAt(board.grid, point);
  const name = positionName(positionAt(point));
  return board.clues
    .flatMap((clue) => {
      const gaps = board
        .kindOf(clue)
        .draw(clue, board)
        .map((shape) => gapTo(shape, point));
      const gap = Math.min(...gaps);
      const standsHere = clue.from
        ? clue.from === name
        : coveredCells(clue, board).some((other) => other === cell);
      const isFree = !clue.cells.length || !!clue.drawing;
      return standsHere || gap < (isFree ? REACH : 0.05) ? [{ clue, gap: Math.min(gap, 1) }] : [];
    })
    .reverse()
    .sort((a, b) => a.gap - b.gap)
    .map(({ clue }) => clue);
}

function gapTo(shape: Shape, point: Point): number {
  if (shape.type === 'cage') {
    const inside = shape.cells.some(({ x, y }) => gapToBox({ x, y }, { x: x + 1, y: y + 1 }, point) === 0);
    return inside ? BACKDROP : Infinity;
  }
  if (shape.type === 'line') {
    const gaps = shape.points.map((to, index) => gapToSegment(shape.points[index - 1] ?? to, to, point));
    return Math.max(0, Math.min(...gaps) - shape.width / 2);
  }
  const [least, most] = extremes(shape);
  return gapToBox(least, most, point) + (shape.type !== 'text' && shape.width >= 1 ? BACKDROP : 0);
}

function gapToBox(least: Point, most: Point, { x, y }: Point): number {
  return Math.hypot(Math.max(least.x - x, 0, x - most.x), Math.max(least.y - y, 0, y - most.y));
}

function gapToSegment(from: Point, to: Point, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance({ x: from.x + dx * share, y: from.y + dy * share }, point);
}
