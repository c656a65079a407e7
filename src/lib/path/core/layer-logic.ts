import type { Steps } from '../../counting/steps.ts';
import type { Digits } from '../../model/digits.ts';
import type { Origin } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Rule, Split } from './finding.ts';
import type { Masks } from './knowledge.ts';
import { Reasoner } from './reasoner.ts';

/** A house or a clue, as something that may be unable to do without a digit. */
export interface Holder {
  readonly cells: readonly Cell[];
  readonly origin: Origin;
  /** Whether one of these cells of its own must hold a digit. */
  needs(places: readonly Cell[], bit: Digits, masks: Masks): boolean;
  words(): string;
}

/** How a person reasons about one hidden layer. It adds its own unknowns to the context. */
export interface LayerLogic {
  rules(): Rule[];
  /** Further rules, made only once plain ones have stalled. */
  patterns(holders: readonly Holder[]): Rule[];
  /** Spends up to so many steps on each part of the grid, so that its rules can see more. False if they cannot. */
  lookFurther(budget: number, reasoner: Reasoner): Steps<boolean>;
  /** Forgets whatever rests on deductions. */
  rewind(): void;
  /** The choices that are open just now, with at most so many cases. */
  splits(most: number): Iterable<Split>;
}
