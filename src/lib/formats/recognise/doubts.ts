// Signs that an imported puzzle was misread. A link's own answer shows that the puzzle itself is sound.
import { listWords } from '../../english/words.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { digitsAlone } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';

/** Row by row, 0 for a blank. */
export type Answer = readonly number[] | undefined;

export const isWhole = (answer: Answer): boolean => !!answer?.every(Boolean);

/** Only for a clue that speaks of digits alone, since an answer has no hidden layer. */
export function contradicts(clue: PlacedClue, board: Board, answer: Answer): boolean {
  const cells = [clue.cells, ...(clue.lines ?? [])].flat();
  const known = isWhole(answer) || (cells.length > 0 && cells.every((cell) => answer?.[cell]));
  return known && !board.kindOf(clue).check(clue, digitsAlone(answer ?? []), board);
}

/** What in the rules as read the stored answer breaks, such as "it repeats digits in rows". */
export function answerFaults(board: Board): string[] {
  const { solution: answer } = board.puzzle;
  if (!answer) return [];
  const { size, grid, regions } = board;
  const repeatsIn = (cells: readonly Cell[]): boolean => {
    const digits = cells.flatMap((cell) => answer[cell] || []);
    return new Set(digits).size < digits.length;
  };
  const repeating = Object.entries({ rows: grid.rows, columns: grid.columns, regions })
    .filter(([, houses]) => houses.some(repeatsIn))
    .map(([name]) => name);
  if (repeating.length) return [`it repeats digits in ${listWords(repeating, 'and')}`];
  // A stored 0 cannot be told from a blank, but one in every row is no accident.
  if (!answer.includes(size) && grid.rows.every((row) => row.filter((cell) => !answer[cell]).length === 1))
    return [`it has the digits 0 to ${size - 1}, or another in place of ${size}`];
  const broken = board.layers.length
    ? []
    : board.activeClues().filter((clue) => contradicts(clue, board, answer));
  return [...new Set(broken.map((clue) => `it breaks ${board.kindOf(clue).name}`))];
}
