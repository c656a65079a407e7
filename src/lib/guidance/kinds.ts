import { survives } from '../counting/recall.ts';
import type { Design } from '../puzzle/design.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';
import type { ClueKind, PlacedClue } from '../rules/core/kind.ts';
import { placeKey } from '../rules/identity.ts';
import { speaksOfLayer, statementOf } from '../rules/layer-kinds.ts';
import { isDictated } from '../rules/narrowing.ts';
import { COMMON_TILING_KINDS } from '../rules/tiling/index.ts';
import { tileLayer } from '../rules/tiling/layer.ts';
import { wall } from '../rules/tiling/wall.ts';
import { orbitsOf } from './design.ts';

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
  // Tiles that follow from another layer are outlined by its clues.
  const wantsWalls = needsWalls(board.ruleset) && !tileLayer.isImplied?.(board.ruleset);
  const isOwn = (kind: ClueKind): boolean =>
    kind === wall ? wantsWalls : speaksOfLayer(kind) && !COMMON_TILING_KINDS.includes(kind);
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

export const withClues = (board: Board, clues: readonly PlacedClue[]): Board =>
  new Board(
    addClues(
      board.puzzle,
      clues.map((clue) => board.name(clue)),
    ),
  );

/** The proposals that a design allows, in the sets that it wants added together. Each set keeps the solution. */
export function proposedOrbits(
  board: Board,
  solution: Solution,
  kinds: readonly string[],
  design?: Design,
): PlacedClue[][] {
  // Two markers that are each true may still be one too many for their tile.
  const standsTogether = (orbit: PlacedClue[]): boolean =>
    orbit.length === 1 ||
    board.kindOf(orbit[0]).group !== 'tiling' ||
    survives(solution, withClues(board, orbit), []);
  return orbitsOf(proposals(board, solution, kinds), design, board).filter(standsTogether);
}

export const isGiven = ({ kind }: { kind: string }): boolean => kind === 'given';

/** A given digit, or a given value of a layer. Setters use as few as they can. */
export const isGivenAway = (clue: { kind: string }): boolean =>
  isGiven(clue) || Boolean(statementOf(clue)?.isGiven);
