// How far logic gets on a board, and the grade of its path. Budgets are in steps, so every run gives the same answer.
import type { Steps } from '../counting/steps.ts';
import { listDigits } from '../model/digits.ts';
import type { Context } from '../path/core/context.ts';
import type { Masks } from '../path/core/knowledge.ts';
import { addFact, type Facts, type Tier } from '../path/core/step.ts';
import { Logic } from '../path/logic.ts';
import { findPath } from '../path/path.ts';
import type { Board } from '../rules/board.ts';

/** Enough for nearly every path that a person would follow. */
export const PATH_BUDGET = 60_000;

export interface Reasoning {
  readonly hardest: Tier;
  /** What is known already, which must be right. */
  readonly known?: Facts;
  /** It stops after so many steps, most of which try one assumption. */
  readonly budget?: number;
}

/** Deduces what it can, without telling it. */
export function* reason(board: Board, { hardest, known, budget = Infinity }: Reasoning): Steps<Logic> {
  yield;
  const logic = new Logic(board, known);
  yield* advance(logic, hardest, budget);
  return logic;
}

/** Goes on until logic ends or the budget is spent. */
export function* advance(logic: Logic, hardest: Tier, budget = Infinity): Steps<void> {
  let left = budget;
  while (!logic.reasoner.failed && logic.open().length) {
    const steps = logic.advance(hardest);
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      // Whatever it has assumed is taken back.
      if (--left < 0) return void steps.return(false);
      yield;
    }
    if (!step.value) return;
    yield;
  }
}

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
    } else if (valueIn && lost) note(facts, lost, masks[unknown]);
  });
  return facts;
}

export interface Grading {
  readonly grade: number;
  readonly score: number;
}

/** The grade that `omino path` gives, or undefined if no path without a search is found within the budget. */
export function* gradeWithin(board: Board, budget: number): Steps<Grading | undefined> {
  return isSolved(yield* reason(board, { hardest: 'cases', budget })) ? yield* gradeOf(board) : undefined;
}

/** For a board that logic is known to solve. On any other it may take minutes. */
export function* gradeOf(board: Board): Steps<Grading | undefined> {
  const { complete, difficulty } = yield* quietly(findPath(board, { hardest: 'cases' }));
  return complete && difficulty ? { grade: difficulty.grade, score: difficulty.score } : undefined;
}

/** The same work, without its reports of progress. */
export function* quietly<Answer>(steps: Steps<Answer, unknown>): Steps<Answer> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield;
  }
}
