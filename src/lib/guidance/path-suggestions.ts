import { pack, type Packed, unpack } from '../counting/packed.ts';
import { sample, spread } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { asSolutionOf } from '../counting/verified.ts';
import { type Facts, type Tier, TIERS } from '../path/core/step.ts';
import type { Logic } from '../path/logic.ts';
import { findPath } from '../path/path.ts';
import type { Design } from '../puzzle/design.ts';
import { type Clue, NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { clueKey } from '../rules/identity.ts';
import { onlyNarrows } from '../rules/narrowing.ts';
import { breaksSymmetry } from '../rules/writings.ts';
import { atFrontier, doubtOf } from './frontier.ts';
import { isGiven, isGivenAway, proposedOrbits, withClues } from './kinds.ts';
import { isHopeless } from './make-unique.ts';
import { factsSince, isSolved, quietly, reason } from './reasoning.ts';

const MOST_SUGGESTIONS = 5;
/** Of each kind, so many useful clues nearest the frontier are compared. No more than the second number are tried. */
const FINALISTS_PER_KIND = 3;
const TRIED_PER_KIND = 8;
/** Without a target, clues are proposed from so many solutions. */
const SOURCES = 4;
/** Steps of reasoning to find where the path stalls, and to follow one clue. */
const STALL_BUDGET = 20_000;
const CLUE_BUDGET = 3000;
/** A clue counts this much less than the one before it, which is nearer the frontier. */
const FALL_OFF = 0.8;

export interface PathSuggestionsInput {
  /** The hardest steps that the solver is to take. Anything above `what-if` counts as that. */
  readonly hardest: Tier;
  /** A solution that every suggestion keeps. It is ignored if it does not solve the board. */
  readonly target?: Packed;
  /** Without a target, each suggestion keeps one of these, or else a random solution. */
  readonly solutions?: readonly Packed[];
  readonly kinds: readonly string[];
  readonly design?: Design;
  readonly seed?: number;
}

/** What logic reaches with a clue that it did not reach without. */
export interface Unlocked {
  readonly steps: number;
  /** A given's own digit is not counted. */
  readonly digits: number;
  readonly tiles: number;
  /** Absent if there is no step. */
  readonly hardest?: Tier;
  readonly facts: Facts;
  /** Logic then reaches the whole solution. */
  readonly solves: boolean;
}

export interface PathSuggestion {
  readonly clue: Clue;
  /** The clues that the symmetry adds with it, if any. The figures are for all of them together. */
  readonly images?: readonly Clue[];
  /** A solution that it leaves. */
  readonly keeps: Packed;
  readonly unlocks: Unlocked;
}

export interface PathSuggestions {
  /** Where logic ends with the present clues. Only a path that has `stalled` gets suggestions. */
  readonly ending: 'stalled' | 'solved' | 'no-solution';
  /** The solution that the best one keeps. */
  readonly target?: Packed;
  /** Best first. */
  readonly suggestions: readonly PathSuggestion[];
}

interface Tried {
  readonly orbit: readonly PlacedClue[];
  readonly logic: Logic;
  readonly merit: number;
}

/**
 * Clues that carry the path on from where it stalls. The best of each kind is among them. Givens come after the other
 * clues, and last of all any that opens nothing by itself.
 */
export function* pathSuggestions(
  board: Board,
  input: PathSuggestionsInput,
): Steps<PathSuggestions, PathSuggestions> {
  const hardest = TIERS[Math.min(TIERS.indexOf(input.hardest), TIERS.indexOf('what-if'))];
  const stalled = yield* reason(board, { hardest, budget: STALL_BUDGET });
  if (isSolved(stalled)) return { ending: 'solved', suggestions: [] };
  const sources = stalled.reasoner.failed ? [] : yield* sourcesOf(board, input);
  if (!sources.length) return { ending: 'no-solution', suggestions: [] };

  const keyOf = (orbit: readonly PlacedClue[]): string =>
    String(orbit.map((clue) => clueKey(clue, board)).sort());
  const proposed = new Map<string, { orbit: PlacedClue[]; solution: Solution }>();
  for (const solution of sources) {
    for (const orbit of proposedOrbits(board, solution, input.kinds, input.design))
      if (!proposed.has(keyOf(orbit))) proposed.set(keyOf(orbit), { orbit, solution });
    yield;
  }
  const known = factsSince(stalled.context);
  const orbits = atFrontier(
    stalled,
    [...proposed.values()].map(({ orbit }) => orbit),
  );
  const byKind: Tried[][] = [];
  for (const kind of new Set(orbits.map(([{ kind }]) => kind))) {
    const own = orbits.filter(([clue]) => clue.kind === kind);
    byKind.push(yield* tryNearest(stalled, own, hardest, known));
  }
  const best = byKind.flatMap((tried) => tried.slice(0, 1));
  const chosen = [...new Set([...best.sort(byMerit), ...byKind.flat().sort(byMerit)])];

  const suggestions: PathSuggestion[] = [];
  const state = (): PathSuggestions => ({
    ending: 'stalled',
    target: suggestions.at(0)?.keeps ?? pack(sources[0]),
    suggestions: [...suggestions],
  });
  for (const { orbit, logic } of chosen.slice(0, MOST_SUGGESTIONS).sort(byMerit)) {
    const [clue, ...images] = orbit.map((each) => board.name(each));
    const solution = proposed.get(keyOf(orbit))?.solution as Solution;
    const unlocks = yield* unlockedBy(orbit, { stalled, logic, solution, hardest, known });
    suggestions.push({ clue, ...(images.length > 0 && { images }), keeps: pack(solution), unlocks });
    yield state();
  }
  return state();
}

/** The solutions to propose clues from: if there is a choice, those that the kinds may yet single out. */
function* sourcesOf(board: Board, input: PathSuggestionsInput): Steps<Solution[]> {
  const { target, solutions = [], kinds, design, seed = 1 } = input;
  const kept = asSolutionOf(target, board);
  if (kept) return [unpack(kept, board)];
  const given = spread(solutions, SOURCES).flatMap((packed) => asSolutionOf(packed, board) ?? []);
  const drawn = given.length ? given : yield* quietly(sample(board, { seed, draws: SOURCES }));
  const all = drawn.map((packed) => unpack(packed, board));
  if (all.length < 2 || board.stage === 'sketch') return all;
  const hopeful: Solution[] = [];
  for (const solution of all)
    if (!(yield* isHopeless(board, solution, kinds, design))) hopeful.push(solution);
  return hopeful.length ? hopeful : all;
}

const classOf = ({ orbit, merit }: Tried): number => (merit ? Number(isGivenAway(orbit[0])) : 2);
const byMerit = (a: Tried, b: Tried): number => classOf(a) - classOf(b) || b.merit - a.merit;

/** What was deduced still holds after a clue that lets no new solution in. */
const stillKnown = (known: Facts, [clue]: readonly PlacedClue[], board: Board): Facts | undefined =>
  onlyNarrows(board.kindOf(clue), board) && !breaksSymmetry(board.kindOf(clue), board) ? known : undefined;

/** The first few sets of one kind that tell a solver something, best first. If none does, the nearest. */
function* tryNearest(
  stalled: Logic,
  orbits: readonly PlacedClue[][],
  hardest: Tier,
  known: Facts,
): Steps<Tried[]> {
  const { board } = stalled;
  const doubt = doubtOf(stalled);
  const useful: Tried[] = [];
  let nearest: Tried | undefined;
  for (const orbit of orbits.slice(0, TRIED_PER_KIND)) {
    const options = { hardest, known: stillKnown(known, orbit, board), budget: CLUE_BUDGET };
    const logic = yield* reason(withClues(board, orbit), options);
    const gain = doubt - doubtOf(logic);
    if (logic.reasoner.failed) continue;
    nearest ??= { orbit, logic, merit: 0 };
    if (gain <= 0) continue;
    if (useful.push({ orbit, logic, merit: gain * FALL_OFF ** useful.length }) === FINALISTS_PER_KIND) break;
  }
  return useful.length || !nearest ? useful.sort(byMerit) : [nearest];
}

function* unlockedBy(
  orbit: readonly PlacedClue[],
  found: { stalled: Logic; logic: Logic; solution: Solution; hardest: Tier; known: Facts },
): Steps<Unlocked> {
  const { stalled, logic, solution, hardest } = found;
  const { board } = logic;
  const known = stillKnown(found.known, orbit, stalled.board);
  const { steps } = yield* quietly(findPath(board, { hardest, known }));
  const facts = factsSince(logic.context, stalled.context.knowledge.masks);
  const givens = orbit.filter(isGiven).map(({ cells }) => board.grid.nameOf(cells[0]));
  return {
    steps: steps.length,
    digits: facts.places?.filter(({ cell }) => !givens.includes(cell)).length ?? 0,
    tiles: knownTiles(logic, solution) - knownTiles(stalled, solution),
    hardest: TIERS.findLast((tier) => steps.some((step) => step.tier === tier)),
    facts,
    solves: isSolved(logic),
  };
}

/** How many of a solution's tiles have their whole outline known. */
function knownTiles(logic: Logic, { tiles }: Solution): number {
  if (!tiles) return 0;
  const { board, knowledge } = logic.context;
  const unsettled: Facts = {};
  for (const unknown of logic.open()) knowledge.meanings[unknown].note(unsettled, 1);
  const cells = [...(unsettled.joins ?? []).flat(), ...(unsettled.covers ?? [])];
  const open = new Set(cells.map((name) => tiles[board.cell(name)]));
  return new Set(tiles.filter((tile) => tile !== NO_TILE && !open.has(tile))).size;
}
