import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { placeCount } from '../rules/core/layer.ts';
import { layersOf, solutionWith } from '../rules/layer-values.ts';

/**
 * A solution as text: a character for each cell's digit, then for each layer one for each value, plus 1.
 * It is small, crosses to a worker cheaply, and two of one board are equal exactly when their solutions are.
 * Only the board tells which layers it holds. The guide stores solutions in this form.
 */
export type Packed = string;

export function pack(solution: Solution): Packed {
  let codes = solution.digits;
  for (const { values } of layersOf(solution)) codes = codes.concat(values.map((value) => value + 1));
  return String.fromCharCode(...codes);
}

/** Where the parts of a board's packed solutions end: the digits, and then each layer. */
export function partEnds({ grid, layers }: Board): number[] {
  let end = grid.cells.length;
  return [end, ...layers.map(({ per }) => (end += placeCount(per, grid)))];
}

/** Whether there is just enough for the board's digits and layers. */
export const hasForm = (packed: Packed, board: Board): boolean => packed.length === partEnds(board).at(-1);

export function unpack(packed: Packed, board: Board): Solution {
  if (!hasForm(packed, board)) throw new Error('A solution was read for a board of another form.');
  const ends = partEnds(board);
  const read = (start: number, end: number, offset: number): number[] => {
    const numbers: number[] = [];
    for (let at = start; at < end; at++) numbers.push(packed.charCodeAt(at) - offset);
    return numbers;
  };
  return solutionWith(read(0, ends[0], 0), board.layers, (_, index) => read(ends[index], ends[index + 1], 1));
}

export const withoutRepeats = (solutions: readonly Packed[]): Packed[] => [...new Set(solutions)];
