import type { Board } from '$lib/rules/board.ts';
import { cluePlace } from '$lib/rules/core/clue-place.ts';
import type { ClueKind, Gesture, PlacedClue } from '$lib/rules/core/kind.ts';
import { COMMON_TILING_KINDS } from '$lib/rules/tiling/index.ts';
import { sameCells } from './move.ts';

/** A marker with arrows stands in its cell like any other. */
function spotOf(clue: PlacedClue, board: Board): Gesture['place'] {
  const place = cluePlace(clue, board);
  return place === 'rays' ? 'cell' : place;
}

function kindsAreRivals(first: PlacedClue, second: PlacedClue, board: Board): boolean {
  const [a, b] = [board.kindOf(first), board.kindOf(second)];
  const spot = spotOf(first, board);
  if (a.gesture.replaces?.includes(b.id) || b.gesture.replaces?.includes(a.id)) return true;
  const standsBeside = (kind: ClueKind): boolean => COMMON_TILING_KINDS.includes(kind) || !!kind.decorative;
  if (a.id === b.id || spot !== spotOf(second, board) || [a, b].some(standsBeside)) return false;
  if (spot === 'edge') return true;
  // A centre is small, and leaves room in its cell for any marker but another centre.
  const centres = [a, b].filter(({ group, gesture }) => group === 'tiling' && gesture.place === 'point');
  if (centres.length) return centres.length === 2;
  const areMarks = a.group === 'tiling' || !!(a.customary && b.customary);
  return spot === 'cell' && a.group === b.group && areMarks;
}

/** Two dots on an edge, two marks in a cell or two numbers outside would hide each other, so only one may stay. */
export function areRivals(a: PlacedClue, b: PlacedClue, board: Board): boolean {
  if (a.from || b.from) return a.from === b.from && a.kind !== b.kind;
  return sameCells(a.cells, b.cells) && kindsAreRivals(a, b, board);
}
