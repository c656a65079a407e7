import { type Literal, not, TRUE } from '../engine/literal.ts';
import { Propagator } from '../engine/propagator.ts';
import { UNCONDITIONAL } from '../engine/reason.ts';
import type { Cell } from '../puzzle/grid.ts';
import { Model } from './model.ts';
import type { Origin } from './origin.ts';
import type { Asked } from './questions.ts';
import { Demands } from './recorded-demands.ts';

/** What the answer to a question may still be, as a mask. */
export const NO = 1;
export const YES = 2;

const NO_ANSWERS: number[] = [];

/**
 * Some constraints on their own, as a function from their cells' candidates to fewer. The facts that they add stay
 * inside, so a caller needs to know nothing of how a clue is modelled.
 */
export class Isolated {
  /** The cells that it reads and narrows, ascending. */
  readonly cells: readonly Cell[];
  /** What it asks of the hidden layers. */
  readonly questions: readonly Asked[];
  /** What it was told, and the groups that it relies on. */
  readonly origin: Origin;
  readonly tiles: Demands;
  private readonly propagator: Propagator;
  private readonly consistent: boolean;

  /** `write` states the constraints. They may rely on which of `around` must differ in the `context`. */
  constructor(context: Model, around: readonly Cell[], origin: Origin, write: (model: Model) => void) {
    const model = new Model(context.grid, context.regions);
    const origins = [origin];
    const inside = new Set(around);
    for (const group of [...context.distinctGroups, ...context.distinctPairs]) {
      const shared = group.cells.filter((cell) => inside.has(cell));
      if (shared.length < 2) continue;
      model.distinct(shared);
      origins.push(group.origin);
    }
    model.from(origin, () => write(model));
    model.finish();
    this.origin = origins;
    this.tiles = model.tiles;
    this.cells = cellsMentioned(model);
    this.questions = model.questions.all;
    this.propagator = new Propagator(model.problem);
    this.consistent = this.propagator.propagate();
  }

  /** It says nothing of digits, and asks nothing. */
  get isEmpty(): boolean {
    return this.consistent && !this.cells.length && !this.questions.length;
  }

  /**
   * Clears bits that no solution has, from masks in the order of `cells` and from answers in that of `questions`.
   * Without those, any answer will do. False at a contradiction.
   */
  narrow(masks: number[], answers = NO_ANSWERS): boolean {
    const { cells, questions, propagator } = this;
    const { store } = propagator;
    if (!this.consistent) return false;
    store.decide(TRUE);
    for (let at = 0; at < cells.length; at++) store.keep(cells[at], masks[at], UNCONDITIONAL);
    for (let at = 0; at < answers.length; at++) {
      if (!(answers[at] & NO)) store.infer(questions[at].literal, UNCONDITIONAL);
      if (!(answers[at] & YES)) store.infer(not(questions[at].literal), UNCONDITIONAL);
    }
    const consistent = propagator.propagate();
    for (let at = 0; at < answers.length; at++) {
      const { literal } = questions[at];
      answers[at] = store.truth[literal] ? YES : store.truth[not(literal)] ? NO : NO | YES;
    }
    for (let at = 0; at < cells.length; at++) masks[at] = store.live[cells[at]];
    propagator.backtrack(0);
    return consistent;
  }
}

function cellsMentioned({ problem, grid, size }: Model): Cell[] {
  const { members, itemStarts, implications, clauses, required, pruners } = problem;
  const mentioned = new Uint8Array(grid.cells.length);
  // The cells' variables are the model's first items, and their facts follow `TRUE` in order.
  const note = (literal: Literal): void => {
    if (literal >> 1) mentioned[Math.floor(((literal >> 1) - 1) / size)] = 1;
  };
  members.items.subarray(itemStarts[grid.cells.length], members.length).forEach(note);
  implications.items.subarray(0, implications.length).forEach(note);
  for (const literals of [required, ...clauses]) literals.forEach(note);
  for (const { watches, watchesFacts } of pruners) {
    for (const variable of watches) mentioned[variable] = 1;
    watchesFacts?.forEach(note);
  }
  return grid.cells.filter((cell) => mentioned[cell]);
}
