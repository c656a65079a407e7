import type { Cell } from '../puzzle/grid.ts';
import { digitsAlone } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { SomeValues, Values } from '../rules/core/layer.ts';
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
  const read = new Set<Cell>();
  const partial = digitsAlone(
    watched(
      givens.map((digit) => digit || undefined),
      read,
    ),
  );
  for (const layer of board.layers) {
    const given = layer.givenValues?.(board);
    const values = given && watched(given, layer.per === 'cell' ? read : new Set());
    Object.defineProperty(partial, layer.field, { get: () => values ?? notGiven() });
    if (given) breaks.push(...(layer.breaks?.(given, board) ?? []));
  }
  for (const clue of clues) {
    const kind = board.kindOf(clue);
    const own = [...new Set([clue.cells, ...(clue.lines ?? [])].flat())];
    const whole = { cells: own, holds: () => kind.check(clue, partial, board) };
    for (const { cells, holds } of fromGivens(() => kind.localChecks?.(partial, board)) ?? [whole]) {
      read.clear();
      if (fromGivens(holds) !== false) continue;
      const message = `${kind.name}: the givens break it.`;
      breaks.push({ rule: clue.kind, message, cells: cells.length ? cells : [...read].slice(-2) });
    }
  }
  return breaks;
}

const NOT_GIVEN = new Error('The check needs more than the givens.');

function notGiven(): never {
  throw NOT_GIVEN;
}

/** A list that notes the places that are read, and throws at an open one. */
function watched(values: SomeValues, read: Set<number>): Values {
  return new Proxy(values as Values, {
    get(target, key) {
      const place = typeof key === 'string' ? Number(key) : NaN;
      if (Number.isNaN(place)) return Reflect.get(target, key);
      read.add(place);
      return values[place] ?? notGiven();
    },
  });
}

/**
 * A clue's check wants a finished solution. But if it ends having looked at nothing but givens, it would end the same
 * however the grid was finished. Undefined if it looks at more.
 */
function fromGivens<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error === NOT_GIVEN) return undefined;
    throw error;
  }
}
