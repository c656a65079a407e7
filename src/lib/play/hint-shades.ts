// What a hint takes from the colours that a player has marked.
import type { Compiled } from '../compiler/compile.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { Facts } from '../path/core/step.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { CellName, Solution } from '../puzzle/puzzle.ts';
import { otherShade, type Shade, SHADES } from '../puzzle/shading.ts';
import type { Board } from '../rules/board.ts';
import { shadeAt } from '../rules/shading/groups.ts';
import { shadingLayer } from '../rules/shading/layer.ts';
import { coloursSwap } from '../rules/shading/swap.ts';

/** By cell. */
export type Shades = readonly (Shade | undefined)[];

/** The ways to read a solution's colours: as it is written, and the other way round if nothing tells them apart. */
const readingsOf = (board: Board): ((shade: Shade) => Shade)[] => [
  (shade) => shade,
  ...(coloursSwap(board) ? [otherShade] : []),
];

/**
 * The marks that are wrong, by the reading that is kindest to the player, and the colours that they know. It is enough
 * to have marked all of one colour.
 */
export function judgeShades(
  marked: Shades,
  solution: Solution,
  board: Board,
): { wrong: Cell[]; known: Shades } {
  const { cells } = board.grid;
  const [{ wrong, truth }] = readingsOf(board)
    .map((read) => cells.map((cell) => read(shadeAt(solution, cell))))
    .map((truth) => ({ truth, wrong: cells.filter((cell) => marked[cell] && marked[cell] !== truth[cell]) }))
    .sort((a, b) => a.wrong.length - b.wrong.length);
  const isWhole = SHADES.some(
    (shade) => marked.includes(shade) && cells.every((cell) => truth[cell] !== shade || marked[cell]),
  );
  return { wrong, known: isWhole ? truth : marked };
}

/** For each reading, what a search has to assume. */
export function assumedShades(marked: Shades, compiled: Compiled, board: Board): Literal[][] {
  return readingsOf(board).map((read) =>
    marked.flatMap((shade, cell) => {
      if (!shade) return [];
      const shaded = compiled.flagged(shadingLayer.flags[0], cell);
      return read(shade) === 'shaded' ? shaded : not(shaded);
    }),
  );
}

export function shadeFacts(known: Shades, { grid }: Board): Facts {
  const namesOf = (shade: Shade): CellName[] =>
    grid.cells.flatMap((cell) => (known[cell] === shade ? grid.nameOf(cell) : []));
  return { shaded: namesOf('shaded'), unshaded: namesOf('unshaded') };
}
