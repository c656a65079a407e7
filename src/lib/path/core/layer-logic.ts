import type { Steps } from '../../counting/steps.ts';
import type { Rule, Split } from './finding.ts';
import { Reasoner } from './reasoner.ts';

/** How a person reasons about one hidden layer. It adds its own unknowns to the context. */
export interface LayerLogic {
  rules(): Rule[];
  /** Spends up to so many steps on each part of the grid, so that its rules can see more. False if they cannot. */
  lookFurther(budget: number, reasoner: Reasoner): Steps<boolean>;
  /** Forgets whatever rests on deductions. */
  rewind(): void;
  /** The choices that are open just now, with at most so many cases. */
  splits(most: number): Iterable<Split>;
}
