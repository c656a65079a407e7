import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { type Ray, raysFrom } from '$lib/rules/core/rays.ts';
import { cellsAround } from '../grid/spots.ts';
import { cellsOfStroke, type GestureRule, isHeld, replace, sameCells } from './move.ts';

/**
 * A click on an edge places a clue that points right or down, the next turns it round, and the third removes it.
 * A drag from cell to cell points each clue that it crosses the way it goes.
 */
export const turnOnEdges: GestureRule = ({ spots }, { board, blank, clues }) => {
  const edges = spots
    .map((spot) => cellsAround(board.grid, spot))
    .filter((cells, index, all) => all.findIndex((other) => sameCells(other, cells)) === index);
  const at = (edge: readonly Cell[]): PlacedClue[] => clues.filter(({ cells }) => sameCells(cells, edge));
  if (edges.length === 1) {
    const [edge] = edges;
    const [old] = at(edge);
    if (!old) return { add: [{ ...blank, cells: edge }] };
    return old.cells[0] === edge[0]
      ? { remove: at(edge), add: [{ ...old, cells: edge.toReversed() }] }
      : { remove: at(edge) };
  }
  const add = edges.map(([a, b], index) => {
    const runsBack = edges[index - 1]?.includes(b) || edges[index + 1]?.includes(a);
    return { ...blank, cells: runsBack ? [b, a] : [a, b] };
  });
  return { remove: edges.flatMap(at), add };
};

/** The arrow that points most nearly from one cell to another, so that a drag may wobble or overshoot. */
function rayTowards(grid: Grid, cell: Cell, target: Cell): Ray {
  const angle = (to: Cell): number =>
    Math.atan2(grid.rowOf(to) - grid.rowOf(cell), grid.columnOf(to) - grid.columnOf(cell));
  const nearness = ([, neighbour]: Ray): number => Math.cos(angle(neighbour) - angle(target));
  return raysFrom(grid, cell).reduce((best, ray) => (nearness(ray) > nearness(best) ? ray : best));
}

/** A drag out of a cell adds the arrow that points that way, or takes it off. A click picks, then removes. */
export const toggleRays: GestureRule = (stroke, context) => {
  const { grid } = context.board;
  const cells = cellsOfStroke(stroke, context.board);
  const [cell, target] = [cells[0], cells[cells.length - 1]];
  const old = context.clues.find((clue) => clue.cells[0] === cell);
  if (cells.length === 1) {
    if (!old) return { refusal: 'Drag from the cell the way that its arrow points.' };
    return isHeld(old, context) && !context.held?.fresh ? { remove: [old] } : { pick: old };
  }
  if (target === cell) return {};

  const [, aimed] = rayTowards(grid, cell, target);
  const had = (neighbour: Cell): boolean => !!old?.lines?.some((ray) => ray[1] === neighbour);
  const lines = raysFrom(grid, cell).filter(([, neighbour]) => had(neighbour) !== (neighbour === aimed));
  if (old && !lines.length) return { remove: [old] };
  const clue = { ...(old ?? context.blank), cells: [cell], lines };
  // An arrow that the kind forbids is not drawn, so it must not wait in hand and spoil the next.
  const refusal = context.board.kindOf(clue).fault?.(clue, context.board);
  if (refusal) return { refusal };
  return old ? replace(old, clue) : { add: [clue] };
};
