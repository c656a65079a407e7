import { type Packed, unpack } from '../counting/packed.ts';
import { survives } from '../counting/recall.ts';
import type { Steps } from '../counting/steps.ts';
import { not } from '../engine/literal.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { distinctClues } from '../rules/identity.ts';
import { isDictated, onlyNarrows } from '../rules/narrowing.ts';
import { breaksSymmetry, writingsOf } from '../rules/writings.ts';
import { removableOrbits } from './design.ts';
import { Trials } from './trials.ts';

export interface SpareInput {
  /** Exactly how many solutions the board has, and one of them. */
  readonly solutions: number;
  readonly near: Packed;
  /** A clue that takes more search steps than this to test counts as needed. */
  readonly budget?: number;
}

export interface Spares {
  readonly spare: readonly Clue[];
  readonly tested: number;
}

/** The clues that might be spare: givens first and whole-grid rules last, the order in which they should go. */
export function removableClues(board: Board): Clue[] {
  const order = ({ kind, cells }: Clue): number => (kind === 'given' ? 0 : cells.length ? 1 : 2);
  return distinctClues(board.activeClues(), board)
    .filter((clue) => !isDictated(board.kindOf(clue), board))
    .map((clue) => board.name(clue))
    .sort((a, b) => order(a) - order(b));
}

type Tested = SpareInput & { readonly clues: readonly Clue[] };

/** Those of some clues that could each be deleted alone with no change to the solutions. */
export const findSpares = (board: Board, input: Tested): Steps<Spares, Spares> =>
  testEach(
    board,
    input.clues.map((clue) => [clue]),
    input,
    false,
  );

/** Clues that can all be deleted together, leaving none of the others spare. A design keeps its locks and its symmetry. */
export const minimise = (board: Board, input: Tested & { readonly design?: Design }): Steps<Spares, Spares> =>
  testEach(board, removableOrbits(input.clues, input.design, board), input, true);

function* testEach(
  board: Board,
  orbits: readonly (readonly Clue[])[],
  input: Tested,
  together: boolean,
): Steps<Spares, Spares> {
  const trials = new Trials(board, input.clues);
  const spare: Clue[] = [];
  let tested = input.clues.length - orbits.flat().length;
  for (const orbit of orbits) {
    yield { spare: [...spare], tested };
    if (yield* isSpare(board, orbit, together ? spare : [], trials, input)) spare.push(...orbit);
    tested += orbit.length;
  }
  return { spare, tested };
}

/** Whether some clues can go together. Those in `deleted` are already known to make no difference. */
export function* isSpare(
  board: Board,
  orbit: readonly Clue[],
  deleted: readonly Clue[],
  trials: Trials,
  { solutions, near, budget = Infinity }: SpareInput,
): Steps<boolean> {
  const placed = orbit.map((clue) => board.place(clue));
  const [first] = placed;
  const kinds = placed.map((clue) => board.kindOf(clue));
  const off = [...deleted, ...orbit];
  const without = new Board(removeClues(board.puzzle, off));
  // Deleting the last clue that tells two writings apart may also make one solution of two.
  const narrows = kinds.every((kind) => onlyNarrows(kind, board) && !breaksSymmetry(kind, without));
  let found = 0;
  const stranger = yield* trials.run({
    off,
    board: without,
    near: unpack(near, board),
    assume: ({ holds }) =>
      first.kind === 'given' && orbit.length === 1 ? [not(holds(first.cells[0], first.value ?? 0))] : [],
    suffices(solution) {
      found++;
      return !(narrows
        ? placed.every((clue, at) => kinds[at].check(clue, solution, without))
        : writingsOf(solution, without).some((writing) => survives(writing, board, [])));
    },
    budget,
  });
  // Deleting a clue that does more than narrow may also lose solutions.
  return stranger === false && (narrows || found === solutions);
}
