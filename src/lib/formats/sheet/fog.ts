// Fog, as SudokuPad and the tools that write for it keep it.
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { CellName, Fog } from '../../puzzle/puzzle.ts';
import { checkLimit } from '../parsing/limits.ts';
import { entriesOf, type Fields, fieldsOf, textOf } from '../parsing/loose.ts';
import type { Sheet } from './sheet.ts';

/** From a row and a column, counted from 1 on a board that may have a ring of cells round the grid. */
export type Locate = (row: number, column: number) => Cell | undefined;

const FOG_KEYS = ['foglight', 'fogofwar', 'triggereffect'];

/** A cage that lists lit cells, in its cells or after a colon, and is not drawn. */
export const isFogCage = ({ value }: Fields): boolean => /^foglight(:|$)/i.test(textOf(value));

/** The cells in a text such as "r1c1r2c3" or "r1c1-r3c3, r9c9". */
export function cellsNamed(text: unknown, locate: Locate): Cell[] {
  const ranges = [...textOf(text).matchAll(/r(\d{1,2})c(\d{1,2})(?:-r(\d{1,2})c(\d{1,2}))?(?!\d)/gi)];
  checkLimit('shapes', ranges.length);
  const cells = new Set<Cell | undefined>();
  for (const [, top, left, bottom = top, right = left] of ranges) {
    for (let row = +top; row <= +bottom; row++)
      for (let column = +left; column <= +right; column++) cells.add(locate(row, column));
  }
  return [...cells].filter((cell) => cell !== undefined);
}

/** Whether an entry of `triggereffect` clears fog for right digits. Any other is a rule that we do not know. */
export const isFogTrigger = ({ trigger, effect }: Fields): boolean =>
  fieldsOf(trigger).type === 'cellvalue' && fieldsOf(effect).type === 'foglight';

/** `lit` is undefined if the link lists no lit cells, not even none. Fog that covers nothing is no fog. */
export function fogOf(
  lit: readonly Cell[] | undefined,
  effects: unknown,
  grid: Grid,
  locate: Locate,
): Fog | undefined {
  const named = (cells: readonly Cell[]): CellName[] =>
    grid.cells.filter((cell) => cells.includes(cell)).map((cell) => grid.nameOf(cell));
  const entries = entriesOf(effects).filter(isFogTrigger);
  checkLimit('shapes', entries.length);
  const triggers = entries
    .map(({ trigger, effect }) => ({
      cells: named(cellsNamed(fieldsOf(trigger).cell, locate)),
      lights: named(cellsNamed(fieldsOf(effect).cells, locate)),
    }))
    .filter(({ cells, lights }) => cells.length && lights.length);
  if ((!lit && !entries.length) || new Set(lit).size === grid.cells.length) return undefined;
  return { lit: named(lit ?? []), ...(entries.length > 0 && { triggers }) };
}

export function writeTriggers(fog: Fog | undefined): Fields[] | undefined {
  return fog?.triggers?.map(({ cells, lights }) => ({
    trigger: { type: 'cellvalue', cell: cells.join('').toLowerCase() },
    effect: { type: 'foglight', cells: lights.join('').toLowerCase() },
  }));
}

/** Earlier versions kept fog as an unknown rule. A link of theirs that lists it so opens as it was written. */
export function fogOfSheet({ fog, carried }: Sheet): Fog | undefined {
  const { intact, clues = [] } = carried?.listing ?? {};
  return intact && clues.some(({ foreign }) => FOG_KEYS.includes(foreign?.key ?? '')) ? undefined : fog;
}
