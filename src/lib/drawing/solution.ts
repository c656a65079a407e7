import type { Cell, Grid } from '../puzzle/grid.ts';
import { centreOf } from '../puzzle/points.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { layersOf } from '../rules/layer-values.ts';
import type { Colour, Shape, TextShape } from '../shapes/shapes.ts';

export const SOLVED_DIGIT: Colour = '#2F4BC4';

/** What a solution adds to the puzzle's picture: its layers, and the digits that are not given. */
export function solutionShapes(board: Board, solution: Solution): Shape[] {
  const { digits } = solution;
  const { grid } = board;
  const given = new Set(board.cluesOf('given').flatMap((clue) => (clue.muted ? [] : clue.cells)));
  const solved = grid.cells.filter((cell) => digits[cell] && !given.has(cell));
  return [
    ...layersOf(solution).flatMap(({ layer, values }) => layer.draw(values, board)),
    ...solved.map((cell) => digitShape(grid, cell, digits[cell])),
  ];
}

/** A digit that the solver wrote. Its role puts it over every clue, where the givens are. */
export function digitShape(grid: Grid, cell: Cell, digit: number): TextShape {
  const centre = centreOf(grid, cell);
  return { type: 'text', role: 'given', centre, text: `${digit}`, size: 0.56, colour: SOLVED_DIGIT };
}
