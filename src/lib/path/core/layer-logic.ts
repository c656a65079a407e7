import type { Steps } from '../../counting/steps.ts';
import type { Digits } from '../../model/digits.ts';
import type { Model } from '../../model/model.ts';
import type { Origin } from '../../model/origin.ts';
import type { Question } from '../../model/terms/question.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Finding, Rule, Split } from './finding.ts';
import type { Masks, Unknown } from './knowledge.ts';
import type { Constraint } from './narrowing.ts';
import { Reasoner } from './reasoner.ts';

/** A house or a clue, as something that may be unable to do without a digit. */
export interface Holder {
  readonly cells: readonly Cell[];
  /** All that `needs` reads. */
  readonly scope: readonly Unknown[];
  readonly origin: Origin;
  /** Whether one of these cells of its own must hold a digit. */
  needs(places: readonly Cell[], bit: Digits, masks: Masks): boolean;
  words(): string;
}

/** The unknown of two values, 1 and 2, that answers a question. */
export interface Answer {
  readonly unknown: Unknown;
  /** The value that says yes. */
  readonly yes: number;
}

/** How a person reasons about one hidden layer. It adds its own unknowns to the context. */
export interface LayerLogic {
  /** Undefined if the question is for another layer. All are asked before `rules`. */
  answer(question: Question): Answer | undefined;
  /** Tells a clue on its own how the answers to its questions bear on each other. It may ask more for that. */
  relate(model: Model): void;
  /** `clues` have rules of their own, but the layer may put them to its own figures as well. */
  rules(clues: readonly Constraint[]): Rule[];
  /** Where a solution and its image count as one: what a solver is still free to lay down, any one of them. */
  freeChoices?(): Finding[];
  /** Further rules, made only once plain ones have stalled. */
  patterns(holders: readonly Holder[]): Rule[];
  /** Spends up to so many steps on each part of the grid, so that its rules can see more. False if they cannot. */
  lookFurther(budget: number, reasoner: Reasoner): Steps<boolean>;
  /** Forgets whatever rests on deductions. */
  rewind(): void;
  /** The choices that are open just now, with at most so many cases. */
  splits(most: number): Iterable<Split>;
}

export type Answerer = LayerLogic['answer'];

export const answererOf =
  (layers: readonly LayerLogic[]): Answerer =>
  (question) =>
    layers.map((layer) => layer.answer(question)).find(Boolean);
