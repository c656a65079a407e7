import type { Steps } from '../counting/steps.ts';
import { factsSince, isSolved, lookingAgain } from '../guidance/reasoning.ts';
import type { Facts, Tier } from '../path/core/step.ts';
import { Logic } from '../path/logic.ts';
import type { Board } from '../rules/board.ts';

/** Steps of reasoning, most of which try one assumption. It keeps an open draft from holding a core for good. */
const BUDGET = 40_000;

/** What logic reaches from a board's clues, however many solutions it has. */
export interface SoFar {
  /** After a contradiction, none. */
  readonly facts: Facts;
  /** Absent while it goes on. Once it is `cut-short`, logic might get further. */
  readonly ending?: 'stalled' | 'solved' | 'contradiction' | 'cut-short';
}

/** Deduces without telling the steps, and reports after each. */
export function* knownSoFar(
  board: Board,
  { hardest, budget = BUDGET }: { hardest: Tier; budget?: number },
): Steps<SoFar, SoFar> {
  let logic = new Logic(board);
  let left = budget;
  while (!logic.reasoner.failed) {
    // Only between steps is nothing assumed.
    const facts = factsSince(logic.context);
    if (isSolved(logic)) return { facts, ending: 'solved' };
    if (--left < 0) return { facts, ending: 'cut-short' };
    yield { facts };
    const search = logic.advance(hardest);
    let step = search.next();
    for (; !step.done; step = search.next()) {
      if (--left < 0) return { facts, ending: 'cut-short' };
      yield;
    }
    if (step.value) continue;
    if (!logic.uncovers()) return { facts, ending: 'stalled' };
    logic = lookingAgain(logic);
  }
  return { facts: {}, ending: 'contradiction' };
}
