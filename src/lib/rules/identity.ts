// When two clues are the same. Calling two different ones the same would let the editor reuse a count that
// does not hold, so where there is doubt they differ.
import { type Cell, normalName } from '../puzzle/grid.ts';
import type { CellName, Clue } from '../puzzle/puzzle.ts';
import { Board } from './board.ts';
import type { CellOrder } from './core/kind.ts';

/** As a file writes it, or placed on a board. Both forms have the same keys. */
type AnyClue = Clue<Cell | CellName>;

const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

const USUAL_ORDER: Readonly<Record<CellOrder, (cells: readonly Cell[]) => readonly Cell[]>> = {
  fixed: (cells) => cells,
  reversible(cells) {
    const reversed = cells.toReversed();
    const differs = cells.findIndex((cell, at) => cell !== reversed[at]);
    return differs >= 0 && reversed[differs] < cells[differs] ? reversed : cells;
  },
  free: ascending,
};

const numbered = (cells: AnyClue['cells'], board: Board): Cell[] =>
  cells.map((cell) => (typeof cell === 'string' ? board.cell(cell) : cell));

const linesOf = ({ lines = [] }: AnyClue, board: Board): Cell[][] =>
  lines.map((line) => numbered(line, board));

/**
 * The same for two clues of one kind in one place, whatever their values and whether or not they are muted. A cell's
 * arrows are like a value: two sets of them would be drawn as one.
 */
export function placeKey(clue: AnyClue, board: Board): string {
  const { kind, from, drawing, foreign } = clue;
  const { order, gesture } = board.kindOf(clue);
  const cells = USUAL_ORDER[order](numbered(clue.cells, board));
  const lines = gesture.place === 'rays' ? [] : linesOf(clue, board);
  return JSON.stringify([kind, cells, lines, from && normalName(from), drawing, foreign]);
}

/** The same for two clues that say the same, muted or not. */
export function clueKey(clue: AnyClue, board: Board): string {
  const { value, values, text } = clue;
  const says = [value, values && ascending(values), text, linesOf(clue, board)];
  return placeKey(clue, board) + JSON.stringify(says);
}

/** Makes a test of whether a clue says the same as one of these. */
export function isAmong(clues: readonly AnyClue[], board: Board): (clue: AnyClue) => boolean {
  const keys = new Set(clues.map((clue) => clueKey(clue, board)));
  return (clue) => keys.has(clueKey(clue, board));
}

/** One of each, since a file may list a clue twice. */
export function distinctClues<C extends AnyClue>(clues: readonly C[], board: Board): C[] {
  return [...new Map(clues.map((clue) => [clueKey(clue, board), clue])).values()];
}
