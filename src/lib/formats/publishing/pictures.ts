// Standalone SVG pictures of a puzzle and of its solution.
import { openingScene } from '../../drawing/fog.ts';
import { solutionScene } from '../../drawing/scene.ts';
import { sceneToSvg } from '../../drawing/svg.ts';
import type { Puzzle, Solution } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { forPlayers } from './publication.ts';

export function puzzleSvg(puzzle: Puzzle, solution?: Solution): string {
  const board = new Board(forPlayers(puzzle));
  const shapes = solution ? solutionScene(board, solution) : openingScene(board);
  return sceneToSvg(shapes, { size: puzzle.size, title: puzzle.title });
}
