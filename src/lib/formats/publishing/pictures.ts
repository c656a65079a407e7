// Standalone SVG pictures of a puzzle, of its solution and of a worked example.
import { openingScene } from '../../drawing/fog.ts';
import { clueShapes, inPaintOrder, solutionScene } from '../../drawing/scene.ts';
import { digitShape } from '../../drawing/solution.ts';
import { sceneToSvg } from '../../drawing/svg.ts';
import type { WorkedExample } from '../../guidance/worked-example.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { centreOf } from '../../puzzle/points.ts';
import type { Puzzle, Solution } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { coveredCells } from '../../rules/core/covered-cells.ts';
import { layersOf } from '../../rules/layer-values.ts';
import type { Shape } from '../../shapes/shapes.ts';
import { forPlayers } from './publication.ts';

const MARGIN = 0.12;

export function puzzleSvg(puzzle: Puzzle, solution?: Solution): string {
  const board = new Board(forPlayers(puzzle));
  const shapes = solution ? solutionScene(board, solution) : openingScene(board);
  return sceneToSvg(shapes, { size: puzzle.size, title: puzzle.title });
}

/** Some cells of a solved grid on their own, with the clues that lie on them. */
function partScene(board: Board, solution: Solution, cells: readonly Cell[]): Shape[] {
  const { grid } = board;
  const isShown = (cell: Cell): boolean => cells.includes(cell);
  const square = { type: 'box', width: 1, height: 1, stroke: '#A9ACB4', strokeWidth: 0.016 } as const;
  const clues = board.clues.filter((clue) => clue.cells.length && coveredCells(clue, board).every(isShown));
  return inPaintOrder([
    ...cells.map((cell) => ({ ...square, centre: centreOf(grid, cell) })),
    ...layersOf(solution).flatMap(({ layer, values }) =>
      layer.draw(
        layer.per === 'cell' ? values.map((value, cell) => (isShown(cell) ? value : -1)) : values,
        board,
      ),
    ),
    ...clueShapes(board, clues),
    ...cells.map((cell) => digitShape(grid, cell, solution.digits[cell])),
  ]);
}

export function exampleSvg({ puzzle, solution, cells }: WorkedExample): string {
  const board = new Board(puzzle);
  const options = { size: puzzle.size, title: 'An example' };
  if (!cells) return sceneToSvg(solutionScene(board, solution), options);
  const [xs, ys] = [
    cells.map((cell) => board.grid.columnOf(cell)),
    cells.map((cell) => board.grid.rowOf(cell)),
  ];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const bounds = { x, y, width: Math.max(...xs) + 1 + MARGIN - x, height: Math.max(...ys) + 1 + MARGIN - y };
  return sceneToSvg(partScene(board, solution, cells), { ...options, bounds });
}
