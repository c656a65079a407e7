import { NOTHING_OPEN } from './brancher.ts';
import { type Literal, not } from './literal.ts';
import { Random } from './random.ts';
import type { Store } from './store.ts';

/** Solves a part of the problem by a quicker way of its own, and may ignore the rest. */
export interface Planner {
  /** Literals that would settle its part and agree with the store, if it soon finds some. */
  plan(store: Store, random: Random): readonly Literal[] | undefined;
}

export const NO_PLAN = -2;

/** Turns a planner's plans into decisions. Like any way to branch, it changes only the order of the solutions. */
export class PlanFollower {
  private readonly planner: Planner;
  private readonly random = new Random(1);
  private plan: readonly Literal[] | undefined;
  private isOn = false;

  constructor(planner: Planner) {
    this.planner = planner;
  }

  /** At a restart. It has every other turn, so that a planner which does no good costs at most half. */
  takeTurns(): boolean {
    this.plan = undefined;
    return (this.isOn = !this.isOn);
  }

  /** Until the next restart. A search that has just begun, or just found a solution, needs no help. */
  rest(): void {
    this.isOn = false;
  }

  /** `NOTHING_OPEN` if it has nothing to say, and `NO_PLAN` if no plan fits the decisions so far. */
  next(store: Store): Literal {
    if (!this.isOn) return NOTHING_OPEN;
    const { truth } = store;
    if (!this.plan || this.plan.some((literal) => truth[not(literal)]))
      this.plan = this.planner.plan(store, this.random);
    return this.plan ? (this.plan.find((literal) => !truth[literal]) ?? NOTHING_OPEN) : NO_PLAN;
  }
}
