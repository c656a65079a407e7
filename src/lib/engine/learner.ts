import type { Brancher } from './brancher.ts';
import { Explainer } from './explainer.ts';
import { IntList } from './int-list.ts';
import { type Literal, not } from './literal.ts';
import type { Nogoods } from './nogoods.ts';
import type { Problem } from './problem.ts';
import type { Propagator } from './propagator.ts';
import { BY_DECISION, BY_LITERAL, BY_NOGOOD, BY_PRUNER, kindOf, whichOf } from './reason.ts';
import type { Store } from './store.ts';

/** A fact's mark while a conflict is analysed. */
const UNSEEN = 0;
const SEEN = 1; // in the nogood, or following from what is
const NEEDED = 2; // known not to follow from the nogood's literals

/** How many reasons deep to look for proof that a literal is redundant. */
const DEEPEST_PROOF = 8;

/** Traces a conflict back to the one literal of its last level that lies on every path to it. */
export class Learner {
  /** The clause just learnt. Its first literal is the one that it forces, and its second the next deepest. */
  readonly clause = new IntList(64);
  glue = 0;
  /** The level at which the clause forces its first literal. */
  jumpLevel = 0;

  private readonly store: Store;
  private readonly nogoods: Nogoods;
  private readonly brancher: Brancher;
  private readonly explainer: Explainer;
  private readonly isOption: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly marked = new IntList(256);
  private readonly causes = new IntList(256);
  /** For each level, the last conflict whose nogood had a literal there. */
  private readonly levelStamps: Float64Array;
  private stamp = 0;

  constructor(problem: Problem, { store, nogoods }: Propagator, brancher: Brancher) {
    this.store = store;
    this.nogoods = nogoods;
    this.brancher = brancher;
    this.explainer = new Explainer(store, nogoods, problem.pruners);
    this.isOption = new Uint8Array(problem.factCount);
    for (const option of problem.options) this.isOption[option >> 1] = 1;
    this.marks = new Uint8Array(problem.factCount);
    this.levelStamps = new Float64Array(problem.factCount + 1);
  }

  /** Gathers the causes of the store's conflict, and returns the deepest level among them. */
  examine(): number {
    const { store, causes } = this;
    if (store.level === 0 || store.conflictReason === BY_DECISION) return store.level;
    causes.length = 0;
    causes.push(not(store.conflict));
    this.explainer.explain(store.conflict, store.conflictReason, store.runStart, causes);
    if (kindOf(store.conflictReason) === BY_NOGOOD) this.nogoods.markUsed(whichOf(store.conflictReason));
    let level = 0;
    for (let at = 0; at < causes.length; at++) {
      level = Math.max(level, store.levels[this.standIn(causes.items[at]) >> 1]);
    }
    return level;
  }

  /** Learns a clause from the conflict that `examine` placed at this level. */
  learn(level: number): void {
    const { store, causes, clause, marks } = this;
    const { trail, levels, reasons } = store;
    clause.length = 1;
    let unresolved = 0;
    for (let position = store.trailLength; ;) {
      for (let at = 0; at < causes.length; at++) {
        const cause = this.standIn(causes.items[at]);
        const fact = cause >> 1;
        if (marks[fact] !== UNSEEN || levels[fact] === 0) continue;
        this.mark(fact, SEEN);
        this.brancher.blame(fact);
        if (levels[fact] === level) unresolved++;
        else clause.push(not(cause));
      }
      do position--;
      while (marks[trail[position] >> 1] === UNSEEN);
      const literal = trail[position];
      if (--unresolved === 0) {
        clause.items[0] = not(literal);
        break;
      }
      const reason = reasons[literal >> 1];
      if (kindOf(reason) === BY_NOGOOD) this.nogoods.markUsed(whichOf(reason));
      causes.length = 0;
      this.explainer.explain(literal, reason, store.runStarts[literal >> 1], causes);
    }
    this.minimise();
    this.measure();
    for (let at = 0; at < this.marked.length; at++) marks[this.marked.items[at]] = UNSEEN;
    this.marked.length = 0;
  }

  /** A hidden option gives way to the literal that hid it. */
  private standIn(cause: Literal): Literal {
    if ((cause & 1) === 0 || !this.isOption[cause >> 1]) return cause;
    const reason = this.store.reasons[cause >> 1];
    return kindOf(reason) === BY_LITERAL ? whichOf(reason) : cause;
  }

  /** Drops the literals that the others imply. */
  private minimise(): void {
    const { clause, levelStamps } = this;
    const literals = clause.items;
    this.stamp++;
    for (let at = 1; at < clause.length; at++) levelStamps[this.store.levels[literals[at] >> 1]] = this.stamp;
    let kept = 1;
    for (let at = 1; at < clause.length; at++) {
      if (!this.follows(not(literals[at]), DEEPEST_PROOF)) literals[kept++] = literals[at];
    }
    clause.length = kept;
  }

  private follows(literal: Literal, depth: number): boolean {
    const { store, causes, marks } = this;
    const reason = store.reasons[literal >> 1];
    // A pruner's reason costs more to work out than a shorter nogood saves.
    if (reason === BY_DECISION || kindOf(reason) === BY_PRUNER || depth === 0) return false;
    const start = causes.length;
    this.explainer.explain(literal, reason, store.runStarts[literal >> 1], causes);
    let follows = true;
    for (let at = start, end = causes.length; follows && at < end; at++) {
      const cause = causes.items[at];
      const fact = cause >> 1;
      if (marks[fact] === SEEN || store.levels[fact] === 0) continue;
      if (marks[fact] === NEEDED || this.levelStamps[store.levels[fact]] !== this.stamp) {
        follows = false;
      } else {
        follows = this.follows(cause, depth - 1);
        this.mark(fact, follows ? SEEN : NEEDED);
      }
    }
    causes.length = start;
    return follows;
  }

  private measure(): void {
    const { clause, levelStamps } = this;
    const literals = clause.items;
    this.stamp++;
    this.glue = 1;
    this.jumpLevel = 0;
    for (let at = 1; at < clause.length; at++) {
      const literal = literals[at];
      const level = this.store.levels[literal >> 1];
      if (levelStamps[level] !== this.stamp) this.glue++;
      levelStamps[level] = this.stamp;
      if (level <= this.jumpLevel) continue;
      this.jumpLevel = level;
      literals[at] = literals[1];
      literals[1] = literal;
    }
  }

  private mark(fact: number, mark: number): void {
    this.marks[fact] = mark;
    this.marked.push(fact);
  }
}
