import { not } from '../engine/literal.ts';
import { compile } from '../model/compile.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { distinctClues } from '../rules/identity.ts';
import { find, literalsOf } from './find.ts';
import { isDictated, onlyNarrows } from './kinds.ts';
import { type Packed, unpack } from './packed.ts';
import { survives } from './recall.ts';
import { type Steps, STRIDE } from './steps.ts';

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

/** Clues that can all be deleted together, leaving none of the others spare. */
export function* minimise(
  board: Board,
  input: SpareInput & { clues: readonly Clue[] },
): Steps<Spares, Spares> {
  const spare: Clue[] = [];
  for (const [tested, clue] of input.clues.entries()) {
    yield { spare: [...spare], tested };
    if (yield* isSpare(new Board(removeClues(board.puzzle, spare)), { ...input, clue })) spare.push(clue);
  }
  return { spare, tested: input.clues.length };
}

/** Whether a clue could be deleted with no change to the solutions. */
export function* isSpare(
  board: Board,
  { clue, solutions, near, budget = Infinity }: SpareInput & { clue: Clue },
): Steps<boolean> {
  const placed = board.place(clue);
  const kind = board.kindOf(clue);
  const without = new Board(removeClues(board.puzzle, [clue]));
  const compiled = compile(without);
  const prefer = literalsOf(compiled, unpack(near, board.size));
  if (clue.kind === 'given') {
    const assume = [not(compiled.holds(placed.cells[0], placed.value ?? 0))];
    return (yield* find(compiled, { assume, prefer, budget })).exhausted;
  }

  const narrows = onlyNarrows(kind, board);
  compiled.search.begin({ prefer });
  let found = 0;
  for (let left = budget; left > 0 && found <= solutions; left -= STRIDE) {
    yield;
    const outcome = compiled.search.run(STRIDE);
    if (outcome === 'exhausted') return found === solutions;
    if (outcome === 'paused') continue;
    found++;
    const solution = compiled.solution();
    if (!(narrows ? kind.check(placed, solution, without) : survives(solution, board, []))) return false;
  }
  return false;
}
