// Where logic has stalled: the open cells beside what is known, which is where a setter puts the next clue.
import { countBits } from '../engine/bits.ts';
import type { Facts } from '../path/core/step.ts';
import type { Logic } from '../path/logic.ts';
import type { Cell } from '../puzzle/grid.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import { peeksOut } from '../rules/core/in-sight.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { speaksOfLayer } from '../rules/layer-kinds.ts';
import { apart } from './distance.ts';

/** By cell, how many of the things that a solver is asked for are open there: its digit, its edges and so on. */
export function openByCell(logic: Logic): number[] {
  const { context } = logic;
  const { board, grid, knowledge } = context;
  const open = grid.cells.map(() => 0);
  const facts: Facts = {};
  for (const unknown of logic.open()) {
    if (context.isCell(unknown)) open[unknown]++;
    // A layer's unknown tells where it is only through the fact that would settle it.
    else knowledge.meanings[unknown].note(facts, 1);
  }
  for (const name of Object.values(facts).flat(2)) if (typeof name === 'string') open[board.cell(name)]++;
  return open;
}

/** How much a solver has still to find out, in bits. */
export function doubtOf(logic: Logic): number {
  const { masks } = logic.context.knowledge;
  return logic.open().reduce((sum, unknown) => sum + Math.log2(countBits(masks[unknown])), 0);
}

/** Those of some sets of clues that bear on something open and show through any fog, the nearest to the frontier first. */
export function atFrontier(logic: Logic, orbits: readonly PlacedClue[][]): PlacedClue[][] {
  const { context } = logic;
  const { board, grid, knowledge } = context;
  const open = openByCell(logic);
  const clued = new Set(board.activeClues().flatMap((clue) => coveredCells(clue, board)));
  const most = Math.max(...open);
  const known = grid.cells.map((cell) => {
    const narrowed = 1 - (countBits(knowledge.masks[cell]) - 1) / board.size;
    return Number(clued.has(cell)) + narrowed ** 4 + (1 - open[cell] / most) / 4;
  });
  const support = grid.cells.map((cell) =>
    grid.cells.reduce(
      (sum, other) => (other === cell ? sum : sum + known[other] / apart(grid, cell, other) ** 3),
      0,
    ),
  );
  const meritOf = (clue: PlacedClue): number => {
    const lit = logic.fogged?.lit;
    if (lit && !peeksOut(clue, (cell) => lit[cell], board)) return 0;
    const cells = clue.cells.length ? coveredCells(clue, board) : grid.cells;
    const isOpen = (cell: Cell): boolean =>
      speaksOfLayer(board.kindOf(clue)) ? open[cell] > 0 : !context.isPlaced(cell, knowledge.masks);
    return cells.reduce((sum, cell) => (isOpen(cell) ? sum + support[cell] : sum), 0) / cells.length;
  };
  return orbits
    .map((orbit) => ({ orbit, merit: Math.max(...orbit.map(meritOf)) }))
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .map(({ orbit }) => orbit);
}
