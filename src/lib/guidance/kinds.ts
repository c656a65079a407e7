import type { Solution } from '../puzzle/puzzle.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import type { Board } from '../rules/board.ts';
import type { ClueKind, PlacedClue } from '../rules/core/kind.ts';
import { placeKey } from '../rules/identity.ts';
import { isDictated } from '../rules/narrowing.ts';
import { COMMON_TILING_KINDS } from '../rules/tiling/index.ts';
import { wall } from '../rules/tiling/wall.ts';

/** The kinds whose clues can be suggested for a board. */
export function suggestibleKinds(board: Board): ClueKind[] {
  return [...board.kinds.values()].filter(
    (kind) => kind.propose && !kind.unpublished && !kind.decorative && !isDictated(kind, board),
  );
}

/** Whether a tiling has no clue of its own that speaks of an edge or a shape, so that its outlines take walls. */
export function needsWalls({ tiling }: Ruleset): boolean {
  if (!tiling || tiling.pairs?.length) return false;
  return !tiling.markers?.some(({ gives }) => gives === 'shape' || gives === 'number');
}

/**
 * The ids of the kinds that are suggested unless the setter chooses: the ruleset's own, those in use, givens, and
 * walls where it needs them. `placed` are the clues that show what is in use.
 */
export function usualKinds(board: Board, placed: readonly { kind: string }[] = board.clues): string[] {
  const inUse = new Set(placed.map(({ kind }) => kind));
  const isOwn = (kind: ClueKind): boolean =>
    kind === wall
      ? needsWalls(board.ruleset)
      : kind.group === 'tiling' && !COMMON_TILING_KINDS.includes(kind);
  return suggestibleKinds(board)
    .filter((kind) => kind.id === 'given' || isOwn(kind) || inUse.has(kind.id))
    .map(({ id }) => id);
}

/** Clues of some kinds that are true of a solution and would take no other clue's place. */
export function proposals(board: Board, solution: Solution, kinds: readonly string[]): PlacedClue[] {
  const taken = new Set(board.activeClues().map((clue) => placeKey(clue, board)));
  return suggestibleKinds(board)
    .filter(({ id }) => kinds.includes(id))
    .flatMap((kind) => kind.propose?.(solution, board) ?? [])
    .filter((clue) => !taken.has(placeKey(clue, board)));
}
