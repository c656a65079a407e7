import { type FormulaKind, KIND_LIMITS } from '../../puzzle/formula-kind.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import type { Meaning } from './meaning.ts';
import { plainClues } from './places.ts';

/** The least number that fits: one up to the count of cells, or a larger one that the formula itself works out, such as a product. */
function fittingNumber(
  least: number,
  size: number,
  holds: (number: number, met?: Set<number>) => boolean,
): number | undefined {
  const met = new Set<number>();
  // Later tries would also meet what is worked out from the number tried.
  for (let number = least; number <= size ** 2; number++)
    if (holds(number, number <= 1 ? met : undefined)) return number;
  return [...met]
    .filter((number) => number > size ** 2 && number < KIND_LIMITS.value)
    .sort((a, b) => a - b)
    .find((number) => holds(number));
}

/** Finds how many question marks hold, and then a number for each in turn. If none do, a lone 0 may. */
function fittingList(size: number, holds: (text: string, met?: Set<number>) => boolean): string | undefined {
  const blanks = Array.from({ length: size }, (_, at) => Array<string>(at + 1).fill('?'));
  let list = blanks.find((each) => holds(each.join(' ')));
  if (!list) return holds('0') ? '0' : undefined;
  for (let at = 0; at < list.length; at++) {
    const known: string[] = list;
    const fitting = fittingNumber(1, size, (number, met) =>
      holds(known.with(at, `${number}`).join(' '), met),
    );
    list = known.with(at, `${fitting ?? '?'}`);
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
      const text = fittingList(board.size, (text, met) =>
        meaning.holds({ ...clue, text }, solution, board, met),
      );
      return text === undefined ? [] : [{ ...clue, text }];
    });
  }
  return plainClues(definition, board)
    .filter(isFree)
    .flatMap((clue) => {
      if (!printed) return meaning.holds(clue, solution, board) ? [clue] : [];
      const value = fittingNumber(0, board.size, (value, met) =>
        meaning.holds({ ...clue, value }, solution, board, met),
      );
      return value === undefined ? [] : [{ ...clue, value }];
    });
}
