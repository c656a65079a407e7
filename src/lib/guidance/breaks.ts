import type { Cell } from '../puzzle/grid.ts';
import { digitsAlone } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import type { Violation } from '../rules/core/violation.ts';

/** The rules that the givens break just as they stand, which takes no search to see. */
export function plainBreaks(board: Board): Violation[] {
  const { grid } = board;
  const clues = board.activeClues();
  const givens = grid.cells.map(() => 0);
  for (const { kind, cells, value = 0 } of clues) if (kind === 'given') givens[cells[0]] = value;

  const breaks: Violation[] = [];
  const houses = { row: grid.rows, column: grid.columns, region: board.regions };
  for (const [rule, groups] of Object.entries(houses)) {
    for (const group of groups) {
      for (const digit of new Set(group.map((cell) => givens[cell]))) {
        const cells = group.filter((cell) => givens[cell] === digit);
        if (digit && cells.length > 1)
          breaks.push({ rule, message: `${digit} repeats in a ${rule}.`, cells });
      }
    }
  }
  for (const clue of clues) {
    const cells = givensThatBreak(clue, givens, board);
    if (cells)
      breaks.push({ rule: clue.kind, message: `${board.kindOf(clue).name}: the givens break it.`, cells });
  }
  return breaks;
}

/**
 * A clue's check wants a finished solution. But if it fails having looked at nothing but givens, it would fail
 * however the grid was finished.
 */
function givensThatBreak(clue: PlacedClue, givens: readonly number[], board: Board): Cell[] | undefined {
  const read = new Set<Cell>();
  const unknown = (): never => {
    throw NOT_GIVEN;
  };
  const digits = new Proxy(givens, {
    get(target, key) {
      const cell = typeof key === 'string' ? Number(key) : NaN;
      if (Number.isNaN(cell)) return Reflect.get(target, key);
      read.add(cell);
      return target[cell] || unknown();
    },
  });
  const partial = digitsAlone(digits);
  for (const { field } of board.layers) Object.defineProperty(partial, field, { get: unknown });
  try {
    if (board.kindOf(clue).check(clue, partial, board)) return undefined;
  } catch (error) {
    if (error === NOT_GIVEN) return undefined;
    throw error;
  }
  const own = [clue.cells, ...(clue.lines ?? [])].flat();
  return own.length ? [...new Set(own)] : [...read].slice(-2);
}

const NOT_GIVEN = new Error('The check needs more than the givens.');
