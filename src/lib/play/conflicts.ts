import { plainBreaks } from '../guidance/breaks.ts';
import { digitBit, type Digits } from '../model/digits.ts';
import type { Cell } from '../puzzle/grid.ts';
import { Board } from '../rules/board.ts';
import { given } from '../rules/clues/given.ts';
import type { Violation } from '../rules/core/violation.ts';
import type { Handout } from './handout.ts';
import { shadeOf } from './marks.ts';

/** For each cell, the digits that stand in the cells it sees. */
export function digitsSeen(digits: readonly number[], { seen }: Handout): Digits[] {
  return seen.map((others) =>
    others.reduce((mask, cell) => (digits[cell] ? mask | digitBit(digits[cell]) : mask), 0),
  );
}

/** The rules that the digits and shades so far break, however the grid is finished. `digits` includes the givens. */
export function conflicts(
  digits: readonly number[],
  { board, seen, fog }: Handout,
  shades: readonly number[] = [],
): Violation[] {
  const { puzzle, grid } = fog?.inSight ?? board;
  const written = grid.cells
    .filter((cell) => digits[cell])
    .map((cell) => board.name({ kind: given.id, cells: [cell], value: digits[cell] }));
  const coloured = shades
    .map(shadeOf)
    .flatMap((kind, cell) => (kind ? board.name({ kind, cells: [cell] }) : []));
  const breaks = plainBreaks(new Board({ ...puzzle, clues: [...puzzle.clues, ...written, ...coloured] })).map(
    (found) => {
      const kind = board.kinds.get(found.rule);
      return kind
        ? { ...found, message: `${kind.name}: the ${coloured.length ? 'marks' : 'digits'} break it.` }
        : found;
    },
  );

  // A cage or a diagonal forbids a repeat long before it is full enough for its check.
  const isNamed = (a: Cell, b: Cell): boolean =>
    breaks.some(({ cells }) => cells.includes(a) && cells.includes(b));
  const repeats = grid.cells.flatMap((a) =>
    seen[a]
      .filter((b) => b > a && digits[a] && digits[a] === digits[b] && !isNamed(a, b))
      .map((b) => ({
        rule: 'repeat',
        message: `${digits[a]} repeats where a clue forbids it.`,
        cells: [a, b],
      })),
  );
  return [...breaks, ...repeats];
}
