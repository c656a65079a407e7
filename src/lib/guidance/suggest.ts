import { compile } from '../compiler/compile.ts';
import { literalsOf } from '../counting/find.ts';
import { type Packed, unpack } from '../counting/packed.ts';
import { spread } from '../counting/sample.ts';
import { type Steps, STRIDE } from '../counting/steps.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { clueKey } from '../rules/identity.ts';
import { onlyNarrows } from '../rules/narrowing.ts';
import { breaksSymmetry, writingsOf } from '../rules/writings.ts';
import { distance } from './distance.ts';
import { isGivenAway, proposedOrbits } from './kinds.ts';

const MOST_SUGGESTIONS = 5;
/** Clues are proposed from so many solutions, tried on so many, and so many of the best are tried on all. */
const SOURCES = 48;
const JURY = 192;
const FINALISTS_PER_KIND = 12;
const REMAINDER_CONFLICTS = 4000;
const REMAINDER_LIMIT = 1000;

/** How many solutions a clue would leave. Unless exact it means "at least". */
export interface Remainder {
  readonly solutions: number;
  readonly exact: boolean;
}

export interface Suggestion {
  readonly clue: Clue;
  /** The clues that the design's symmetry adds with it, or its partner. The figures are for all of them together. */
  readonly images?: readonly Clue[];
  readonly leaves: Remainder;
  /** The share of the known solutions that it removes. */
  readonly removes: number;
}

export interface RankInput {
  /** All different. */
  readonly solutions: readonly Packed[];
  /** The board has no others. */
  readonly complete: boolean;
  /** A solution that every suggestion must keep. */
  readonly target?: Packed;
  readonly kinds: readonly string[];
  readonly design?: Design;
}

interface Scored {
  /** It goes by the kind of its first clue. */
  readonly orbit: readonly PlacedClue[];
  readonly kept: number;
  /** How far it is from the nearest clue on the board. */
  readonly room: number;
}

/** The clues that remove the most solutions and leave one at least. The best of each kind is among them. */
export function* rank(
  board: Board,
  { solutions, complete, target, kinds, design }: RankInput,
): Steps<Suggestion[]> {
  const open = (packed: Packed): Solution => unpack(packed, board);
  const candidates = new Map<string, PlacedClue[]>();
  for (const source of target ? [target] : spread(solutions, SOURCES)) {
    for (const orbit of withPartners(proposedOrbits(board, open(source), kinds, design), board))
      candidates.set(String(orbit.map((clue) => clueKey(clue, board)).sort()), orbit);
    yield;
  }

  const firstRound = yield* score(board, [...candidates.values()], spread(solutions, JURY));
  const finalists = bestOfEachKind(firstRound, FINALISTS_PER_KIND).map(({ orbit }) => orbit);
  const scored = solutions.length > JURY ? yield* score(board, finalists, solutions) : firstRound;
  const useful = scored.filter(({ kept }) => kept < solutions.length);
  const chosen = new Set([...bestOfEachKind(useful, 1), ...useful]);
  return [...chosen]
    .slice(0, MOST_SUGGESTIONS)
    .sort(byMerit)
    .map(({ orbit: [clue, ...images], kept }) => ({
      clue: board.name(clue),
      ...(images.length > 0 && { images: images.map((image) => board.name(image)) }),
      leaves: {
        solutions: kept,
        exact: complete && [clue, ...images].every((each) => onlyNarrows(board.kindOf(each), board)),
      },
      removes: 1 - kept / solutions.length,
    }));
}

/**
 * The first given colour only says which colour is called shaded, and removes no solution. So each clue that breaks a
 * symmetry is also offered together with another that does.
 */
function withPartners(orbits: readonly PlacedClue[][], board: Board): PlacedClue[][] {
  const breaking = orbits.filter(([clue]) => breaksSymmetry(board.kindOf(clue), board));
  const half = breaking.length >> 1;
  return [...orbits, ...breaking.slice(0, half).map((orbit, at) => [...orbit, ...breaking[at + half]])];
}

/** Setters use as few givens as they can, so any other clue wins a tie. Next, one far from the others tells more. */
const byMerit = (a: Scored, b: Scored): number =>
  a.kept - b.kept || Number(isGivenAway(a.orbit[0])) - Number(isGivenAway(b.orbit[0])) || b.room - a.room;

function bestOfEachKind(sorted: readonly Scored[], most: number): Scored[] {
  const taken = new Map<string, number>();
  return sorted.filter(({ orbit: [{ kind }] }) => {
    const rank = taken.get(kind) ?? 0;
    taken.set(kind, rank + 1);
    return rank < most;
  });
}

/** Best first. */
function* score(
  board: Board,
  orbits: readonly (readonly PlacedClue[])[],
  solutions: readonly Packed[],
): Steps<Scored[]> {
  const taken = [...new Set(board.activeClues().flatMap(({ cells }) => cells))];
  const scored = orbits.map((orbit) => ({
    orbit,
    kept: 0,
    splits: orbit.some((clue) => breaksSymmetry(board.kindOf(clue), board)),
    room: Math.min(board.size, distance(board, orbit[0], taken)),
  }));
  for (const packed of solutions) {
    writingsOf(unpack(packed, board), board).forEach((solution, writing) => {
      const holds = (clue: PlacedClue): boolean => board.kindOf(clue).check(clue, solution, board);
      for (const entry of scored) if ((entry.splits || !writing) && entry.orbit.every(holds)) entry.kept++;
    });
    yield;
  }
  return scored.sort(byMerit);
}

/** Counts a board that has a suggestion on it, for as long as a hint is worth. */
export function* remainder(board: Board, { near }: { near: Packed }): Steps<Remainder, Remainder> {
  const compiled = compile(board);
  const { search } = compiled;
  search.begin({ prefer: literalsOf(compiled, unpack(near, board)) });
  let solutions = 0;
  // Dead ends are what cost time: a solution is mostly a few steps from the last.
  while (search.conflictCount < REMAINDER_CONFLICTS && solutions < REMAINDER_LIMIT) {
    yield { solutions, exact: false };
    const outcome = search.run(STRIDE);
    if (outcome === 'exhausted') return { solutions, exact: true };
    if (outcome === 'solution') solutions++;
  }
  return { solutions, exact: false };
}
