import type { Board } from '../rules/board.ts';
import { litCells } from '../rules/fog.ts';
import type { Facts, PathStep } from './core/step.ts';
import { isUncovering } from './start.ts';

/** Notes on each step the cells that it clears of fog. `known` is what the steps start from. */
export function withLights(steps: readonly PathStep[], board: Board, known: Facts = {}): readonly PathStep[] {
  if (!board.puzzle.fog) return steps;
  const solved = new Set<number>();
  const litAfter = ({ places = [] }: Facts): boolean[] => {
    for (const { cell } of places) solved.add(board.cell(cell));
    return litCells(board, (cell) => solved.has(cell));
  };
  let lit = litAfter(known);
  return steps.map((step, at) => {
    const before = lit;
    lit = litAfter(step);
    const lights = board.grid.cells.flatMap((cell) =>
      lit[cell] && !before[cell] ? board.grid.nameOf(cell) : [],
    );
    // Reading a given is no narrow point of a path.
    const onOffer = isUncovering(step) ? 1 + (steps.at(at + 1)?.onOffer ?? 1) : step.onOffer;
    return { ...step, onOffer, ...(lights.length > 0 && { lights }) };
  });
}
