// How far logic gets on a board, and the grade of its path. Budgets are in steps, so every run gives the same answer.
import type { Steps } from '../counting/steps.ts';
import { listDigits } from '../model/digits.ts';
import type { Context } from '../path/core/context.ts';
import type { Masks } from '../path/core/knowledge.ts';
import { addFact, type Facts, type Tier } from '../path/core/step.ts';
import { Logic } from '../path/logic.ts';
import { findPath } from '../path/path.ts';
import type { CellName } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';

export interface Reasoning {
  readonly hardest: Tier;
  /** What is known already, which must be right. */
  readonly known?: Facts;
  /** It stops after so many steps, most of which try one assumption. */
  readonly budget?: number;
}

/** Enough for nearly every path that a person would follow, and too slow to try on one puzzle after another. */
export const THOROUGH: Reasoning = { hardest: 'cases', budget: 60_000 };

/** Deduces what it can, without telling it. */
export function* reason(board: Board, { hardest, known, budget = Infinity }: Reasoning): Steps<Logic> {
  yield;
  let logic = new Logic(board, known);
  let left = budget;
  while (!logic.reasoner.failed && logic.open().length) {
    const steps = logic.advance(hardest);
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      // Whatever it has assumed is taken back.
      if (--left < 0) {
        steps.return(false);
        return logic;
      }
      yield;
    }
    if (!step.value) {
      if (!logic.uncovers()) break;
      logic = lookingAgain(logic);
    }
    yield;
  }
  return logic;
}

/** Goes on from all that is known, with the clues that its digits have uncovered. */
export const lookingAgain = ({ board, context }: Logic): Logic => new Logic(board, factsSince(context));

export const isSolved = (logic: Logic): boolean => !logic.reasoner.failed && !logic.open().length;

/** The digits, candidates and edges that are known beyond some earlier masks of the same grid. */
export function factsSince(context: Context, before: Masks = context.knowledge.roots): Facts {
  const { masks, meanings } = context.knowledge;
  const facts: Facts = {};
  meanings.forEach(({ valueIn, note }, unknown) => {
    const lost = before[unknown] & ~masks[unknown];
    if (context.isCell(unknown) && context.isPlaced(unknown, masks)) {
      const place = { cell: context.grid.nameOf(unknown), digit: listDigits(masks[unknown])[0] };
      if (!context.isPlaced(unknown, before)) addFact(facts, 'places', place);
    } else if (valueIn && lost) note(facts, lost);
  });
  return facts;
}

export interface Grading {
  readonly grade: number;
  readonly score: number;
  /** Where the path's hardest step looks. */
  readonly crux: readonly CellName[];
}

/** The grade that `omino path` gives, or undefined if this reasoning does not solve the board. */
export function* gradeWithin(board: Board, reasoning: Reasoning): Steps<Grading | undefined> {
  // A path is cut short only by the clock, so this first makes sure that there is one.
  return isSolved(yield* reason(board, reasoning)) ? yield* gradePath(board) : undefined;
}

/** For a board that logic is known to solve. On any other it may take minutes. */
export function* gradePath(board: Board): Steps<Grading | undefined> {
  const { complete, difficulty, steps } = yield* quietly(findPath(board, { hardest: 'cases' }));
  if (!complete || !difficulty) return undefined;
  const { grade, score, hardestStep = 0 } = difficulty;
  return { grade, score, crux: steps.at(hardestStep)?.uses.cells ?? [] };
}

/** The same work, without its reports of progress. */
export function* quietly<Answer>(steps: Steps<Answer, unknown>): Steps<Answer> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield;
  }
}
