// A layer's symmetry gives one solution several writings, as when a shading's colours can be swapped.
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from './board.ts';
import type { ClueKind } from './core/kind.ts';
import { layersOf } from './layer-values.ts';

/** Every way to write a solution of the board, this one first. */
export function writingsOf(solution: Solution, board: Board): Solution[] {
  const writings = [solution];
  for (const { layer, values } of layersOf(solution)) {
    if (!layer.symmetry?.holds(board)) continue;
    const image = layer.symmetry.apply(values);
    writings.push(...writings.map((writing) => ({ ...writing, [layer.field]: image })));
  }
  return writings;
}

/** Whether a solution is written as the board's search writes it. If not, a count would take it for another. */
export const isNormal = (solution: Solution, board: Board): boolean =>
  layersOf(solution).every(({ layer, values }) => layer.isNormal(values, board));

/** The writing that the board's search uses. */
export function normalFor(solution: Solution, board: Board): Solution {
  const [own, ...others] = writingsOf(solution, board);
  return others.find((writing) => isNormal(writing, board)) ?? own;
}

/** Whether adding a clue of this kind would make separate solutions of the writings of one. */
export const breaksSymmetry = (kind: ClueKind, board: Board): boolean =>
  board.layers.some(({ symmetry }) => symmetry?.isBrokenBy(kind) && symmetry.holds(board));

/** Whether two boards with the same layers take the same writings for one solution. */
export const sameSymmetries = (a: Board, b: Board): boolean =>
  a.layers.every(({ symmetry }) => symmetry?.holds(a) === symmetry?.holds(b));
