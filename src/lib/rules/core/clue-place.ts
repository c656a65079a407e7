import type { Clue } from '../../puzzle/puzzle.ts';
import type { BoardView, Gesture } from './kind.ts';

/** The place of a clue's gesture. A clue at a `point` is in a cell, on an edge or on a corner. */
export function cluePlace(clue: Clue<unknown>, board: BoardView): Exclude<Gesture['place'], 'point'> {
  const { place } = board.kindOf(clue).gesture;
  if (place !== 'point') return place;
  return clue.cells.length === 1 ? 'cell' : clue.cells.length === 2 ? 'edge' : 'corner';
}
