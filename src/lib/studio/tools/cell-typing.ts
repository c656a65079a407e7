import { withField } from '$lib/puzzle/edits.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Board } from '$lib/rules/board.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import type { ClueKind, PlacedClue } from '$lib/rules/core/kind.ts';
import type { Change } from './changes.ts';
import { lacksEntry, typeDigit, type Typing } from './entry.ts';

/** The clues that stand in one of these cells alone. Those of `kind`, if there are any, come before all others. */
export function cluesIn(cells: readonly Cell[], kind: ClueKind, board: Board): PlacedClue[] {
  const inCells = board.clues.filter(
    (clue) => coveredCells(clue, board).length === 1 && !clue.from && cells.includes(clue.cells[0]),
  );
  const ofKind = inCells.filter((clue) => clue.kind === kind.id);
  return ofKind.length ? ofKind : inCells;
}

/** A digit typed into some cells, which all end up as the first does. `typed` is the number it may continue. */
export function typeInCells(
  digit: number,
  typed: number | undefined,
  cells: readonly Cell[],
  kind: ClueKind,
  board: Board,
): Change & Omit<Typing, 'clue'> {
  const { entry } = kind.gesture;
  const remove = board.cluesOf(kind.id).filter((clue) => cells.includes(clue.cells[0]));
  if (!entry) return { remove: [], add: [] };
  const before = withField(remove.at(0) ?? { kind: kind.id, cells }, 'muted', undefined);
  // Typing over a digit is everyday work, so only a figure that could begin a digit of this grid is continued.
  const begun = typed && typed * 10 <= board.size ? typed : undefined;
  const after = typeDigit({ clue: before, typed: begun }, digit, entry, board.size);
  const isEmpty = after.clue.value === 0 || lacksEntry(after.clue, kind.gesture);
  return {
    remove,
    add: isEmpty ? [] : cells.map((cell) => ({ ...after.clue, cells: [cell] })),
    typed: after.typed,
    refusal: after.refusal,
  };
}
