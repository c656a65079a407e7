import { centreOf } from '$lib/puzzle/points.ts';
import { LINES } from '$lib/play/marks.ts';
import { cellWords } from '$lib/play/wording.ts';
import { describeSpot } from '../grid/describe.ts';
import { cellsAround } from '../grid/spots.ts';
import { isPen } from './modes.ts';
import type { Player } from './player.svelte.ts';
import { cluesShown } from '$lib/play/clues-shown.ts';

/** What a screen reader says of the place where the cursor is. */
export function speechOf({ attempt, grid, mode, pen, selection }: Player): string {
  const { board, givens, fog } = attempt.handout;
  const spot = isPen(mode) ? pen.cursor : centreOf(grid, selection.cursor);
  const [cell, ...others] = cellsAround(grid, spot);
  const isLit = (each: number): boolean => fog?.lit[each] ?? true;
  const parts = [
    [cell, ...others].some(isLit)
      ? describeSpot(spot, board, fog ? cluesShown(board, fog.lit) : board.clues)
      : `${[cell, ...others].map((each) => grid.nameOf(each)).join(' and ')}, under fog`,
  ];
  if (!others.length) {
    // The given is already named, as a clue.
    const digits = attempt.shown.digits.with(cell, givens[cell] ? 0 : attempt.shown.digits[cell]);
    parts.push(...cellWords({ ...attempt.shown, digits }, cell, grid));
    const conflict = attempt.conflicts.find(({ cells }) => cells.includes(cell));
    if (conflict) parts.push(`conflict: ${conflict.message}`);
  } else if (others.length === 1) {
    const ink = attempt.marks.edges[grid.edgeBetween(cell, others[0])];
    parts.push(...Object.entries(LINES).flatMap(([name, line]) => (line === ink ? name : [])));
  }
  if (selection.cells.length > 1) parts.push(`${selection.cells.length} cells selected`);
  if (pen.spots && pen.byKeyboard) parts.push('drawing: Enter finishes');
  return parts.join(', ');
}
