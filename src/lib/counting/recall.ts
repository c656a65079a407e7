import type { Puzzle, Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { clueKey } from '../rules/identity.ts';
import { onlyNarrows } from '../rules/narrowing.ts';
import { isNormal, sameSymmetries } from '../rules/writings.ts';
import { type Packed, unpack, withoutRepeats } from './packed.ts';
import type { Steps } from './steps.ts';

/** The clues that count on the one board and not on the other. */
export function cluesBeyond(board: Board, other: Board): PlacedClue[] {
  const present = new Set(other.activeClues().map((clue) => clueKey(clue, other)));
  return board.activeClues().filter((clue) => !present.has(clueKey(clue, board)));
}

/** Whether a solution of the one board has the right form for the other. */
export const sameForm = (a: Board, b: Board): boolean =>
  a.size === b.size &&
  a.layers.length === b.layers.length &&
  a.layers.every((layer) => b.layers.includes(layer));

/** True only if every solution after an edit must have been one before it. */
export function onlyTightens(before: Board, after: Board): boolean {
  const frameOf = ({ size, ruleset, stage, regions }: Puzzle): string =>
    JSON.stringify([size, ruleset, stage, regions]);
  if (frameOf(before.puzzle) !== frameOf(after.puzzle) || cluesBeyond(before, after).length) return false;
  if (!sameSymmetries(before, after)) return false;
  // Even a muted clue can bear on others, as when it leaves its edge undecided.
  const mutedOf = (board: Board): string =>
    String(board.clues.filter(({ muted }) => muted).map((clue) => clueKey(clue, board)));
  if (mutedOf(before) !== mutedOf(after)) return false;
  return cluesBeyond(after, before).every((clue) => onlyNarrows(after.kindOf(clue), after));
}

/** Tests a solution of some earlier board. The `added` clues go first, being the likeliest to fail. */
export function survives(solution: Solution, board: Board, added: readonly PlacedClue[]): boolean {
  return (
    added.every((clue) => board.kindOf(clue).check(clue, solution, board)) &&
    violations(board, solution).length === 0
  );
}

/** It must also be written as this board writes it, or it might be counted twice. */
function isRecalled(packed: Packed, board: Board, added: readonly PlacedClue[]): boolean {
  const solution = unpack(packed, board);
  return survives(solution, board, added) && isNormal(solution, board);
}

/** Those of an earlier board's solutions that are still solutions. */
export function* sift(
  board: Board,
  { added, solutions }: { added: readonly PlacedClue[]; solutions: readonly Packed[] },
): Steps<Packed[]> {
  const survivors: Packed[] = [];
  for (const packed of solutions) {
    if (isRecalled(packed, board, added)) survivors.push(packed);
    yield;
  }
  return survivors;
}

/** Like `sift`, but in one go: it stops after about this long, once it has tried a few. */
export function siftBriefly(
  board: Board,
  solutions: readonly Packed[],
  added: readonly PlacedClue[],
  ms: number,
): { tried: ReadonlySet<Packed>; survivors: Packed[] } {
  const until = performance.now() + ms;
  const tried = new Set<Packed>();
  const survivors: Packed[] = [];
  for (const packed of withoutRepeats(solutions)) {
    if (tried.size >= 3 && performance.now() > until) break;
    tried.add(packed);
    if (isRecalled(packed, board, added)) survivors.push(packed);
  }
  return { tried, survivors };
}
