import { type Packed, unpack } from '../counting/packed.ts';
import type { Steps } from '../counting/steps.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import { addClues, removeClues, setMuted } from '../rules/clue-edits.ts';
import { distinctClues } from '../rules/identity.ts';
import { isDictated } from '../rules/narrowing.ts';
import { distance } from './distance.ts';
import { Trials } from './trials.ts';

const FIRST_BUDGET = 600;
/** So many of the clues at the last edit are tried on their own before the long search starts. */
const FIRST_SUSPECTS = 8;
const SMALL_CLASH = 6;
const WITNESSES_KEPT = 8;

export interface Suspect {
  readonly clue: Clue;
  /** It is not written down: a blank place says it, as a blank edge says "no dot". */
  readonly implied: boolean;
  /** It is proved that the others do not clash without it. */
  readonly needed: boolean;
  /** It is proved that muting it alone gives the whole puzzle a solution. */
  readonly mends: boolean;
  /** Clues that would do so too in its place, such as the dot that a blank edge lacks. None means deleting it. */
  readonly replacement?: readonly Clue[];
}

/** Clues that have no solution even with all others muted. None means that the ruleset itself has none. */
export interface Clash {
  readonly suspects: readonly Suspect[];
  /** Every suspect is needed. */
  readonly minimal: boolean;
}

export interface ClashHints {
  /** Cells where the last edit was. The clash is sought around them first. */
  readonly around?: readonly Cell[];
  /** A solution from before that edit. */
  readonly near?: Packed;
}

/** Narrows the clues of a board that has no solution down to a minimal clash. Each yield is a true clash. */
export function* findClash(board: Board, { around = [], near }: ClashHints): Steps<Clash, Clash> {
  const trials = new Mutings(board, near);
  const first = yield* narrow(board, around, trials);
  const culprit = first.suspects.find(({ replacement }) => replacement);
  if (around.length || !culprit || first.suspects.length <= SMALL_CLASH) return first;

  // There was no edit to start from, and a clash around the culprit is often much smaller.
  const second = narrow(board, board.place(culprit.clue).cells, trials);
  for (;;) {
    const { done, value } = second.next();
    if (done) return value.suspects.length < first.suspects.length ? value : first;
    yield;
  }
}

function* narrow(board: Board, around: readonly Cell[], trials: Mutings): Steps<Clash, Clash> {
  const everyone = suspectsOf(board, around);
  const cleared = new Set<Suspect>();
  const needed = new Set<Suspect>();
  const mendings = new Map<Suspect, Pick<Suspect, 'mends' | 'replacement'>>();
  const left = (): Suspect[] => everyone.filter((suspect) => !cleared.has(suspect));
  const undecided = (): Suspect[] => left().filter((suspect) => !needed.has(suspect));
  const report = (): Clash => ({
    suspects: left().map((suspect) => ({
      ...suspect,
      needed: needed.has(suspect),
      ...mendings.get(suspect),
    })),
    minimal: undecided().length === 0,
  });

  function* tryMending(suspects: readonly Suspect[], budget: number): Steps<void, Clash> {
    for (const suspect of suspects.filter((other) => !mendings.has(other))) {
      const solvable = yield* trials.solvableWithout([suspect], budget);
      if (solvable === false) mendings.set(suspect, { mends: false });
      if (!solvable) continue;
      mendings.set(suspect, { mends: true, replacement: replacementOf(suspect.clue, solvable, board) });
      needed.add(suspect);
      yield report();
    }
  }

  /** Clears a whole group if the rest still clash, and otherwise tries its halves, the far one first. */
  function* tryClearing(group: readonly Suspect[], budget: number): Steps<void, Clash> {
    const solvable = yield* trials.solvableWithout([...cleared, ...group], budget);
    if (solvable === false) for (const suspect of group) cleared.add(suspect);
    else if (group.length > 1) for (const half of halves(group)) yield* tryClearing(half, budget);
    else if (solvable) needed.add(group[0]);
    yield report();
  }

  const atEdit = everyone
    .filter(({ clue }) => distance(board, board.place(clue), around) === 0)
    .slice(0, FIRST_SUSPECTS);
  yield* tryMending(atEdit, 4 * FIRST_BUDGET);
  // Muting much of a puzzle can make it very hard, so a trial that runs out of steps waits for the next round.
  const isOpen = (suspect: Suspect): boolean => !needed.has(suspect) || !mendings.has(suspect);
  for (let budget = FIRST_BUDGET; left().some(isOpen); budget *= 4) {
    for (const half of halves(undecided())) yield* tryClearing(half, budget);
    yield* tryMending(left(), 4 * budget);
  }
  return report();
}

function replacementOf(clue: Clue, solution: Solution, board: Board): Clue[] | undefined {
  const { place } = board.kindOf(clue).gesture;
  const others = [...board.kinds.values()]
    .filter((kind) => kind.gesture.place === place && isDictated(kind, board))
    .map(({ id }) => [{ kind: id, cells: clue.cells }]);
  const without = removeClues(board.puzzle, [clue]);
  return [[], ...others].find((clues) => !violations(new Board(addClues(without, clues)), solution).length);
}

const halves = <T>(list: readonly T[]): T[][] =>
  [list.slice(list.length >> 1), list.slice(0, list.length >> 1)].filter((half) => half.length);

/** Nearest the edit first. */
function suspectsOf(board: Board, around: readonly Cell[]): Suspect[] {
  const written = distinctClues(board.activeClues(), board);
  const implied = [...board.kinds.values()].flatMap((kind) => kind.implied?.(board) ?? []);
  const origin = around.length ? around : [0];
  return [...written, ...implied]
    .map((clue, index) => ({ clue, implied: index >= written.length, far: distance(board, clue, origin) }))
    .sort((a, b) => a.far - b.far)
    .map(({ clue, implied }) => ({ clue: board.name(clue), implied, needed: false, mends: false }));
}

/** Asks whether a board has a solution with some of its clues muted. */
class Mutings {
  private readonly board: Board;
  private readonly trials: Trials;
  /** Solutions from earlier trials, the latest first. One that fits saves a search. */
  private witnesses: Solution[];

  constructor(board: Board, near: Packed | undefined) {
    this.board = board;
    this.trials = new Trials(
      board,
      suspectsOf(board, []).map(({ clue }) => clue),
    );
    this.witnesses = near ? [unpack(near, board)] : [];
  }

  /** A solution, or false if there is none, or undefined if the budget ran out. */
  *solvableWithout(muted: readonly Suspect[], budget: number): Steps<Solution | false | undefined> {
    yield;
    const clues = muted.map(({ clue }) => clue);
    const board = new Board(setMuted(this.board.puzzle, clues, true));
    const known = this.witnesses.find((witness) => !violations(board, witness).length);
    if (known) return known;
    const near = this.witnesses.at(0);
    const found = yield* this.trials.run({ off: clues, board, near, suffices: () => true, budget });
    if (found) this.witnesses = [found, ...this.witnesses].slice(0, WITNESSES_KEPT);
    return found;
  }
}
