import { Brancher, NOTHING_OPEN } from './brancher.ts';
import { Learner } from './learner.ts';
import { type Literal, not } from './literal.ts';
import { NO_PLAN, PlanFollower } from './planner.ts';
import type { Problem } from './problem.ts';
import { Propagator } from './propagator.ts';
import type { Reviewer } from './pruner.ts';
import type { Random } from './random.ts';
import { UNCONDITIONAL } from './reason.ts';
import type { Store } from './store.ts';

/** Conflicts between restarts, times the Luby sequence. */
const RESTART_UNIT = 150;
/** A proof has to get through the whole tree anyway, and gains less from starting again. */
const PROOF_RESTART_UNIT = 1000;
/** How long the search may try to fill in the rest around a planner's plans. */
const CONFLICTS_OF_A_PLAN = 1000;
/** Half the learnt nogoods are forgotten whenever they pass a limit, which then rises, so far and no further. */
const FIRST_NOGOOD_LIMIT = 2000;
const NOGOOD_LIMIT_STEP = 300;
const LAST_NOGOOD_LIMIT = 30_000;

/** Why `Search.run` returned. After `solution` the store holds one; `exhausted` means there are no more. */
export type Outcome = 'solution' | 'exhausted' | 'paused';

export interface SearchOptions {
  /** Only solutions in which these literals are true are listed. */
  readonly assume?: readonly Literal[];
  /** Facts to try first. They steer the order of the solutions, and never change which there are. */
  readonly prefer?: readonly Literal[];
  /** Otherwise try facts at random, for solutions that differ from run to run. */
  readonly random?: Random;
}

/**
 * Lists a problem's solutions, each once, learning a nogood from each dead end.
 *
 * A level is *closed* when the other side of its decision needs no search: it was an assumption, or has been
 * searched, or was handed to someone else. Jumps and restarts never undo a closed level, which is all it takes
 * to avoid repeats. No nogood ever rules out a solution, so they all stay good under other assumptions.
 */
export class Search {
  readonly propagator: Propagator;
  readonly store: Store;
  readonly brancher: Brancher;
  decisionCount = 0;
  conflictCount = 0;

  private readonly learner: Learner;
  private readonly follower: PlanFollower | undefined;
  private readonly reviewer: Reviewer | undefined;
  /** By level, from 1. */
  private readonly decisions: Literal[] = [];
  private readonly closed: boolean[] = [];
  /** The deepest closed level. */
  private floor = 0;
  /** Assumptions still to be made, last first. */
  private assumptions: Literal[] = [];
  /** Nogoods of one literal that were learnt above level 0, and so have to be made true again. */
  private units: Literal[] = [];
  private atSolution = false;
  private exhausted = false;
  private restartCount = 0;
  private conflictsUntilRestart = RESTART_UNIT;
  private nogoodLimit = FIRST_NOGOOD_LIMIT;

  constructor(problem: Problem) {
    this.propagator = new Propagator(problem);
    this.store = this.propagator.store;
    this.brancher = new Brancher(problem, this.propagator);
    this.follower = problem.planner && new PlanFollower(problem.planner);
    this.reviewer = problem.reviewer;
    this.learner = new Learner(problem, this.propagator, this.brancher);
  }

  /** Starts the listing again, keeping what has been learnt. A new search needs no call to this. */
  begin({ assume = [], prefer = [], random }: SearchOptions = {}): void {
    this.propagator.backtrack(0);
    this.floor = 0;
    for (const unit of this.units) this.inferUnit(unit);
    this.units = [];
    this.assumptions = [...new Set(assume)].reverse();
    this.atSolution = this.exhausted = false;
    this.restartCount = 0;
    this.conflictsUntilRestart = RESTART_UNIT;
    this.follower?.rest();
    this.brancher.steer(prefer, random);
  }

  /** Searches on for at most this many decisions and conflicts. */
  run(steps: number): Outcome {
    if (this.atSolution) {
      this.follower?.rest();
      this.leaveBranch(this.store.level);
    }
    this.atSolution = false;
    for (let left = steps; !this.exhausted; left--) {
      if (left <= 0) return 'paused';
      if (!this.propagator.propagate()) this.resolveConflict();
      else if (this.assumptions.length) this.assumeNext();
      else if (this.conflictsUntilRestart <= 0) this.restart();
      else if (this.reviewer && this.conflictCount >= this.reviewer.dueAt) this.review(this.reviewer);
      else {
        const planned = this.follower?.next(this.store) ?? NOTHING_OPEN;
        const decision = planned === NOTHING_OPEN ? this.brancher.choose() : planned;
        this.atSolution = decision === NOTHING_OPEN;
        if (this.atSolution) return 'solution';
        if (decision === NO_PLAN) this.restart();
        else this.decide(decision, false);
      }
    }
    return 'exhausted';
  }

  /**
   * Gives away the untried side of the first open decision, as assumptions for another search of the same
   * problem. This search will no longer list those solutions. Undefined if there is nothing to give just now.
   */
  split(): Literal[] | undefined {
    if (this.exhausted) return undefined;
    for (let level = 1; level <= this.store.level; level++) {
      if (this.closed[level]) continue;
      this.closed[level] = true;
      this.floor = Math.max(this.floor, level);
      return [...this.decisions.slice(1, level), not(this.decisions[level])];
    }
    return undefined;
  }

  private decide(literal: Literal, closed: boolean): void {
    this.decisionCount++;
    this.store.decide(literal);
    this.decisions[this.store.level] = literal;
    this.closed[this.store.level] = closed;
    if (closed) this.floor = this.store.level;
  }

  private assumeNext(): void {
    const literal = this.assumptions.pop() as Literal;
    if (!this.store.truth[literal]) this.decide(literal, true);
  }

  private resolveConflict(): void {
    const { learner, store } = this;
    const { nogoods } = this.propagator;
    this.conflictCount++;
    this.conflictsUntilRestart--;
    const level = learner.examine();
    if (level <= this.floor) return this.leaveBranch(level);

    learner.learn(level);
    this.brancher.age();
    this.jumpTo(Math.max(learner.jumpLevel, this.floor));
    const { items: literals, length } = learner.clause;
    if (length === 1) {
      if (store.level > 0) this.units.push(literals[0]);
      this.inferUnit(literals[0]);
    } else {
      store.infer(literals[0], nogoods.add(literals, length, learner.glue));
    }
    if (nogoods.learntCount > this.nogoodLimit) {
      nogoods.forget(this.nogoodLimit >> 1);
      this.nogoodLimit = Math.min(this.nogoodLimit + NOGOOD_LIMIT_STEP, LAST_NOGOOD_LIMIT);
    }
  }

  /** Nothing is left under the decisions down to this level: turn to the other side of the deepest open one. */
  private leaveBranch(level: number): void {
    while (level > 0 && this.closed[level]) level--;
    if (level === 0) {
      this.exhausted = true;
      return;
    }
    this.propagator.backtrack(level - 1);
    this.decide(not(this.decisions[level]), true);
    for (const unit of this.units) this.inferUnit(unit);
  }

  private jumpTo(level: number): void {
    this.brancher.remember(level);
    this.propagator.backtrack(level);
  }

  /** Whatever the level, a literal that is always true has no place in a nogood. */
  private inferUnit(literal: Literal): void {
    if (this.store.infer(literal, UNCONDITIONAL)) this.store.levels[literal >> 1] = 0;
  }

  private review(reviewer: Reviewer): void {
    this.jumpTo(this.floor);
    reviewer.review(this.store, this.conflictCount);
  }

  private restart(): void {
    this.jumpTo(this.floor);
    const unit = this.brancher.proving ? PROOF_RESTART_UNIT : RESTART_UNIT;
    this.conflictsUntilRestart = this.follower?.takeTurns()
      ? CONFLICTS_OF_A_PLAN
      : unit * luby(++this.restartCount);
  }
}

/** 1, 1, 2, 1, 1, 2, 4, 1…: within a logarithmic factor of the best restart schedule for any problem. */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index + 1));
  return index + 1 === power ? power >> 1 : luby(index + 1 - power);
}
