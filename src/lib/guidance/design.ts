// What the setter's design allows a tool to add and to remove. Without a design, everything is allowed.
import type { Design } from '../puzzle/design.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { CellName, Clue } from '../puzzle/puzzle.ts';
import type { Work } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { clueKey, isAmong } from '../rules/identity.ts';
import { imagesOf, overlap, spotKey } from './symmetry.ts';

export type { Design };

export function isLocked(clue: Clue<Cell | CellName>, design: Design | undefined, board: Board): boolean {
  return design !== undefined && isAmong(design.locked, board)(clue);
}

/** The locked clues and assumptions that a work has lost or muted. */
export function brokenLocks({ puzzle, assumptions, design }: Work): Clue[] {
  if (!design?.locked.length) return [];
  const standing = [...puzzle.clues, ...assumptions].filter(({ muted }) => !muted);
  const stands = isAmong(standing, new Board({ ...puzzle, clues: [] }));
  return design.locked.filter((clue) => !stands(clue));
}

export function lockedAssumptions({ assumptions, design }: Work, board: Board): Clue[] {
  return assumptions.filter((clue) => isLocked(clue, design, board));
}

/** Whether a tool may add the clue. One outside the grid stands on none of the cells that it looks along. */
export function mayGo(clue: PlacedClue, design: Design | undefined, board: Board): boolean {
  if (!design?.barred.length || clue.from) return true;
  return !coveredCells(clue, board).some((cell) => design.barred.includes(board.grid.nameOf(cell)));
}

/**
 * Groups clues that are true of one solution into the sets that may be added: each has a clue of one kind at every
 * symmetric place where the board has none yet. Without symmetry each allowed clue is a set, in the order given.
 */
export function orbitsOf(
  proposals: readonly PlacedClue[],
  design: Design | undefined,
  board: Board,
): PlacedClue[][] {
  const allowed = proposals.filter((clue) => mayGo(clue, design, board));
  if (!design?.symmetry) return allowed.map((clue) => [clue]);
  const filled = new Set(board.activeClues().map((clue) => spotKey(clue, board)));
  const bySpot = new Map(allowed.map((clue) => [spotKey(clue, board), clue]));
  const orbits = new Map<string, PlacedClue[]>();
  for (const clue of allowed) {
    const spots = new Set(imagesOf(clue, design.symmetry, board).map((image) => spotKey(image, board)));
    const open = [...spots].filter((spot) => spot !== spotKey(clue, board) && !filled.has(spot));
    const orbit = [clue, ...open.flatMap((spot) => bySpot.get(spot) ?? [])];
    if (orbit.length <= open.length || orbit.slice(1).some((other) => overlap(clue, other, board))) continue;
    const key = String(orbit.map((member) => clueKey(member, board)).sort());
    if (!orbits.has(key)) orbits.set(key, orbit);
  }
  return [...orbits.values()];
}

/**
 * Groups some of a board's clues into the sets that may be removed, in the order given. A set is left out if one of
 * its clues is locked, or is not among those given.
 */
export function removableOrbits(clues: readonly Clue[], design: Design | undefined, board: Board): Clue[][] {
  const free = clues.filter((clue) => !isLocked(clue, design, board));
  if (!design?.symmetry) return free.map((clue) => [clue]);
  const orbitKey = (clue: PlacedClue): string =>
    [clue, ...imagesOf(clue, design.symmetry, board)].map((image) => spotKey(image, board)).sort()[0];
  const isFree = isAmong(free, board);
  const held = new Set(board.activeClues().flatMap((clue) => (isFree(clue) ? [] : orbitKey(clue))));
  const orbits = new Map<string, Clue[]>();
  for (const clue of free) {
    const key = orbitKey(board.place(clue));
    if (!held.has(key)) orbits.set(key, [...(orbits.get(key) ?? []), clue]);
  }
  return [...orbits.values()];
}
