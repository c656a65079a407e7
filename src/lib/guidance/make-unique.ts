import { compile } from '../compiler/compile.ts';
import { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { normalFor } from '../rules/writings.ts';
import { find, type Found, literalsOf } from '../counting/find.ts';
import { isGivenAway, proposedOrbits, withClues } from './kinds.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import { survives } from '../counting/recall.ts';
import { minimise, removableClues } from './spare.ts';
import type { Steps } from '../counting/steps.ts';

/** Search steps for one proof. Where they run out, another clue is cheaper than a longer search. */
const PROOF_BUDGET = 8000;
/** Rivals close to the target show what still needs a clue; random ones show which clues tell the most. */
const CLOSE_RIVALS = 12;
const RANDOM_RIVALS = 6;
const RANDOM_BUDGET = 1500;

export interface UniqueInput {
  /** Solutions of the board, tried in turn as the one to keep. */
  readonly targets: readonly Packed[];
  readonly kinds: readonly string[];
  readonly seed: number;
  readonly design?: Design;
}

export interface Additions {
  /** Until the work is done, those chosen so far. At its end, null if these kinds single out no target. */
  readonly clues: readonly Clue[] | null;
}

/** A small set of clues that leaves a final puzzle with one solution, proved. */
export function* makeUnique(
  board: Board,
  { targets, kinds, seed, design }: UniqueInput,
): Steps<Additions, Additions> {
  const random = new Random(seed);
  for (const target of targets) {
    if (yield* isHopeless(board, unpack(target, board), kinds, design)) continue;
    const pinned = yield* singleOut(board, unpack(target, board), kinds, random, design);
    if (!pinned) continue;

    // The later clues often make earlier ones needless.
    const added = addedTo(board, pinned);
    const trimming = minimise(pinned, {
      clues: added,
      solutions: 1,
      near: target,
      budget: PROOF_BUDGET,
      design,
    });
    for (;;) {
      const { done, value } = trimming.next();
      const clues = value && added.filter((clue) => !value.spare.includes(clue));
      if (done) return { clues: clues ?? added };
      yield clues && { clues };
    }
  }
  return { clues: null };
}

/** Kinds that can be placed whatever else is on the grid, in the order in which a setter would resort to them. */
function resortsOf({ layers }: Board): string[][] {
  const stating = layers.flatMap(({ statements }) =>
    statements ? [statements.map(({ kind }) => kind)] : [],
  );
  return [
    ['given'],
    ...stating.flatMap((kinds) => [kinds, ['given', ...kinds]]),
    ['given', 'wall', 'same-tile'],
    ['given', 'given-tile', 'wall'],
    ['given', ...stating.flat()],
    ['given', 'given-tile', ...stating.flat()],
  ];
}

/** The kinds to add to some that failed: with them the target is proved to be within reach. Empty if none would do. */
export function* missingKinds(
  board: Board,
  { target, kinds, design }: { target: Packed; kinds: readonly string[]; design?: Design },
): Steps<string[]> {
  for (const resort of resortsOf(board)) {
    const missing = resort.filter((kind) => board.kinds.has(kind) && !kinds.includes(kind));
    if (!missing.length) continue;
    const found = yield* solveWithAll(board, unpack(target, board), resort, design);
    if (found?.exhausted && found.solutions.length === 1) return missing;
  }
  return [];
}

function addedTo(board: Board, fuller: Board): Clue[] {
  const old = board.activeClues().map((clue) => board.name(clue));
  return removeClues({ ...fuller.puzzle, clues: removableClues(fuller) }, old).clues.slice();
}

/** A quick way to give up: even all the proposed clues together leave a second solution. */
export function* isHopeless(
  board: Board,
  target: Solution,
  kinds: readonly string[],
  design?: Design,
): Steps<boolean> {
  const found = yield* solveWithAll(board, target, kinds, design);
  return found !== undefined && found.solutions.length > 1;
}

/** Up to two solutions with every proposed clue in place. Undefined if those cannot stand together. */
function* solveWithAll(
  board: Board,
  target: Solution,
  kinds: readonly string[],
  design?: Design,
): Steps<Found | undefined> {
  const full = withClues(board, proposedOrbits(board, target, kinds, design).flat());
  if (!survives(target, full, [])) return undefined;
  const compiled = compile(full);
  return yield* find(compiled, { prefer: literalsOf(compiled, target), most: 2, budget: PROOF_BUDGET });
}

/** Adds the clue, or the symmetric set, that removes the most rivals until a finished search finds none. */
function* singleOut(
  start: Board,
  target: Solution,
  kinds: readonly string[],
  random: Random,
  design?: Design,
): Steps<Board | undefined, Additions> {
  let board = start;
  let known: Solution[] = [];
  for (;;) {
    const choices = random.shuffled(proposedOrbits(board, target, kinds, design));
    const { solutions, exhausted } = yield* findRivals(
      board,
      target,
      choices.length ? PROOF_BUDGET : Infinity,
      random,
    );
    if (exhausted && !solutions.length) return board;
    const rivals = exhausted ? solutions : [...known, ...solutions];

    const keeps = (orbit: readonly PlacedClue[], rival: Solution): boolean =>
      orbit.every((clue) => board.kindOf(clue).check(clue, rival, board));
    const scores: { orbit: PlacedClue[]; merit: number }[] = [];
    for (const orbit of choices) {
      const removed = rivals.filter((rival) => !keeps(orbit, rival)).length;
      // A given is the last resort: it counts only where no other clue removes anything.
      yield void scores.push({
        orbit,
        merit: isGivenAway(orbit[0]) ? removed / (rivals.length + 1) : removed,
      });
    }
    const [best] = scores.sort((a, b) => b.merit - a.merit);
    if (!best || (rivals.length && !best.merit)) return undefined;
    known = rivals.filter((rival) => keeps(best.orbit, rival));
    board = withClues(board, best.orbit);
    yield { clues: addedTo(start, board) };
  }
}

function* findRivals(board: Board, target: Solution, budget: number, random: Random): Steps<Found> {
  const compiled = compile(board);
  const close = yield* find(compiled, {
    prefer: literalsOf(compiled, target),
    most: CLOSE_RIVALS + 1,
    budget,
  });
  const solutions = [...close.solutions];
  for (let draw = 0; draw < RANDOM_RIVALS && close.solutions.length > CLOSE_RIVALS; draw++) {
    const far = yield* find(compiled, { random, budget: RANDOM_BUDGET });
    if (!far.solutions.length) break;
    solutions.push(...far.solutions);
  }
  const wanted = pack(normalFor(target, board));
  const rivals = solutions.filter((solution) => pack(solution) !== wanted);
  if (close.exhausted && rivals.length === solutions.length) {
    throw new Error('The search missed a solution that the rules accept.');
  }
  return { solutions: rivals, exhausted: close.exhausted };
}
