import { compile, type Compiled } from '../compiler/compile.ts';
import { compileSwitched, switchableClues, type Switched } from '../compiler/switched.ts';
import { literalsOf } from '../counting/find.ts';
import { type Steps, STRIDE } from '../counting/steps.ts';
import type { Literal } from '../engine/literal.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { isAmong } from '../rules/identity.ts';
import { onlyNarrows } from '../rules/narrowing.ts';

/** Search steps that a trial gets on the shared search, which prunes less, before it is compiled on its own. */
const SHARED_BUDGET = 48;
/** With fewer clues to switch, the shared search is not worth building. */
const FEWEST_SWITCHES = 6;

export interface Trial {
  /** The clues that are left out. */
  readonly off: readonly Clue[];
  /** The board without them. */
  readonly board: Board;
  /** The search looks first around this solution. */
  readonly near?: Solution;
  /** Only solutions in which these hold are of interest. */
  assume?(compiled: Compiled): Literal[];
  /** Hears each solution, and some perhaps twice. Returns whether the search can end there. */
  suffices(solution: Solution): boolean;
  readonly budget: number;
}

/** Searches one board again and again with different clues left out, on one compiled model where it can. */
export class Trials {
  /** How many models it has built. */
  compileCount = 0;
  private readonly board: Board;
  private readonly sharedBudget: number;
  private readonly switchable: readonly PlacedClue[];
  private readonly isSwitchable: (clue: Clue) => boolean;
  private shared: Switched | undefined;
  /** The trials that the shared search has settled, less those that it has not. It is given up when it falls behind. */
  private credit = 2;

  /** `clues` are all that a trial may leave out. A trial whose whole budget goes on the shared search is not made again. */
  constructor(board: Board, clues: readonly Clue[], sharedBudget = SHARED_BUDGET) {
    this.sharedBudget = sharedBudget;
    this.board = board;
    const placed = clues.map((clue) => board.place(clue));
    this.switchable = switchableClues(
      placed.filter((clue) => onlyNarrows(board.kindOf(clue), board)),
      board,
    );
    this.isSwitchable = isAmong(this.switchable, board);
  }

  /** The solution that sufficed, or false if none does, or undefined if the budget ran out. */
  *run(trial: Trial): Steps<Solution | false | undefined> {
    const { board, switchable } = this;
    yield;
    if (this.credit > 0 && switchable.length >= FEWEST_SWITCHES && trial.off.every(this.isSwitchable)) {
      const shared = (this.shared ??= compileSwitched(board, switchable));
      const isOff = isAmong(trial.off, board);
      const switches = shared.switches((clue) => !isOff(clue));
      const budget = Math.min(trial.budget, this.sharedBudget) + switches.length;
      const found = yield* search(shared, { ...trial, budget }, switches);
      if (found === undefined && trial.budget <= this.sharedBudget) return undefined;
      const isSettled = found === false || (found !== undefined && !violations(trial.board, found).length);
      this.credit += isSettled ? 1 : -1;
      if (isSettled) return found;
    }
    this.compileCount++;
    return yield* search(compile(trial.board), trial, []);
  }
}

function* search(
  compiled: Compiled,
  { near, assume, suffices, budget }: Trial,
  switches: readonly Literal[],
): Steps<Solution | false | undefined> {
  const prefer = near && literalsOf(compiled, near);
  compiled.search.begin({ assume: [...switches, ...(assume?.(compiled) ?? [])], prefer });
  for (let left = budget; left > 0; left -= STRIDE) {
    yield;
    const outcome = compiled.search.run(STRIDE);
    if (outcome === 'exhausted') return false;
    const solution = outcome === 'solution' && compiled.solution();
    if (solution && suffices(solution)) return solution;
  }
  return undefined;
}
