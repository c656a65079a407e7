import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import type { Meaning } from './meaning.ts';
import { plainClues } from './places.ts';

/** Finds how many question marks hold, and then a number for each in turn. If none do, a lone 0 may. */
function fittingList(size: number, holds: (text: string) => boolean): string | undefined {
  const blanks = Array.from({ length: size }, (_, at) => Array<string>(at + 1).fill('?'));
  let list = blanks.find((each) => holds(each.join(' ')));
  if (!list) return holds('0') ? '0' : undefined;
  const numbers = Array.from({ length: size ** 2 }, (_, at) => `${at + 1}`);
  for (let at = 0; at < list.length; at++) {
    const known: string[] = list;
    list = known.with(at, numbers.find((number) => holds(known.with(at, number).join(' '))) ?? '?');
  }
  return list.join(' ');
}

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
  if (printed === 'numbers') {
    // Lists stand above and to the left, and one on the other side would say the same.
    const places = plainClues(definition, board).filter(({ from, cells }) => !from || cells[0] < cells[1]);
    return places.filter(isFree).flatMap((clue) => {
      const text = fittingList(board.size, (text) => meaning.holds({ ...clue, text }, solution, board));
      return text === undefined ? [] : [{ ...clue, text }];
    });
  }
  // Enough for any sum of a house, and any product of two digits.
  const values = printed ? Array.from({ length: board.size ** 2 + 1 }, (_, value) => ({ value })) : [{}];
  return plainClues(definition, board)
    .filter(isFree)
    .flatMap((clue) => {
      const fitting = values.find((value) => meaning.holds({ ...clue, ...value }, solution, board));
      return fitting ? [{ ...clue, ...fitting }] : [];
    });
}
