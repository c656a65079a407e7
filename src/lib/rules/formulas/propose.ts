import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import type { Meaning } from './meaning.ts';
import { plainClues } from './places.ts';

/** The clues that are true of a solution and keep clear of those on the grid, each with the least value that fits. */
export function proposeClues(
  definition: FormulaKind,
  meaning: Meaning,
  solution: Solution,
  board: BoardView,
): PlacedClue[] {
  const { place, printed } = definition;
  const isAlike = (clue: PlacedClue): boolean => board.kindOf(clue).gesture.place === place;
  const others = board.clues.filter((clue) => isAlike(clue) || clue.from);
  const isSpread = place === 'line' || place === 'area';
  const isFree = ({ cells, from }: PlacedClue): boolean =>
    !others.some((other) => {
      if (from || other.from) return other.from === from;
      const shared = cells.filter((cell) => other.cells.includes(cell)).length;
      return isSpread ? shared > 0 : shared === cells.length && shared === other.cells.length;
    });
  // Enough for any sum of a house, and any product of two digits.
  const values = printed ? Array.from({ length: board.size ** 2 + 1 }, (_, value) => ({ value })) : [{}];
  return plainClues(definition, board)
    .filter(isFree)
    .flatMap((clue) => {
      const fitting = values.find((value) => meaning.holds({ ...clue, ...value }, solution, board));
      return fitting ? [{ ...clue, ...fitting }] : [];
    });
}
