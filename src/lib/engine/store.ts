import { lowestBit } from './bits.ts';
import { IntList } from './int-list.ts';
import { Links } from './links.ts';
import { FALSE, type Literal, not, type Variable, WORD_BITS } from './literal.ts';
import type { Problem } from './problem.ts';
import { BY_CITATION, BY_DECISION, BY_ITEM, type Reason, reasonBy } from './reason.ts';

const NO_CONFLICT = -1;

/** Everything that changes on the way down the search tree, and the trail that undoes it. */
export class Store {
  /** For a variable or short item, the mask of its live facts. For a long item, how many there are. */
  readonly live: Int32Array;
  /** The words that pruners reserved. Backtracking restores them. */
  readonly memory: Int32Array;
  /** 1 for each literal that is true. A literal is false when its opposite is true. */
  readonly truth: Uint8Array;
  readonly links: Links;
  readonly members: Int32Array;
  readonly itemStarts: Int32Array;

  /** The true literals, in the order they became so. */
  readonly trail: Int32Array;
  trailLength = 0;
  /** The number of decisions on the trail. */
  level = 0;
  /** By fact, once it is decided: its place on the trail, its level, and its reason. */
  readonly positions: Int32Array;
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** By fact, if a pruner decided it: the trail's length when that run began. */
  readonly runStarts: Int32Array;
  /** Reasons that pruners wrote out. */
  readonly citations = new IntList(64);

  /** The false literal that something tried to infer, and what tried. */
  conflict: Literal = NO_CONFLICT;
  conflictReason: Reason = BY_DECISION;
  /** The pruner that is running, and the trail's length when it began. */
  runReason: Reason = BY_DECISION;
  runStart = 0;

  /** `live`, `memory`, then the trail's, links' and citations' lengths. Copying it whole beats undoing it piecemeal. */
  private readonly state: Int32Array;
  /** The state just before each level's decision. */
  private readonly snapshots: Int32Array[] = [];
  private citationStart = 0;

  constructor(problem: Problem) {
    const { factCount, priorities, itemStarts, memorySize } = problem;
    const itemCount = priorities.length;
    this.state = new Int32Array(itemCount + memorySize + 3);
    this.live = this.state.subarray(0, itemCount);
    this.memory = this.state.subarray(itemCount, itemCount + memorySize);
    this.truth = new Uint8Array(2 * factCount);
    this.links = new Links(problem);
    this.members = problem.members.items;
    this.itemStarts = new Int32Array(itemStarts);
    this.trail = new Int32Array(factCount);
    this.positions = new Int32Array(factCount);
    this.levels = new Int32Array(factCount);
    this.reasons = new Int32Array(factCount);
    this.runStarts = new Int32Array(factCount);
    this.citations.push(0);
    for (let item = 0; item < itemCount; item++) {
      const length = itemStarts[item + 1] - itemStarts[item];
      this.live[item] = length > WORD_BITS ? length : ~(-1 << length);
    }
  }

  get failed(): boolean {
    return this.conflict !== NO_CONFLICT;
  }

  /** The literal that a variable has a value. */
  is(variable: Variable, value: number): Literal {
    return this.members[this.itemStarts[variable] + value];
  }

  isOpen(literal: Literal): boolean {
    return (this.truth[literal] | this.truth[not(literal)]) === 0;
  }

  /** Whether a literal was already true when the trail had this length. */
  wasTrue(literal: Literal, before: number): boolean {
    return this.truth[literal] === 1 && this.positions[literal >> 1] < before;
  }

  /** A variable's live values when the trail had this length. */
  liveBefore(variable: Variable, before: number): number {
    const start = this.itemStarts[variable];
    let mask = 0;
    for (let at = start; at < this.itemStarts[variable + 1]; at++) {
      if (!this.wasTrue(not(this.members[at]), before)) mask |= 1 << (at - start);
    }
    return mask;
  }

  /** For a pruner: forbids each value of a variable outside the mask. False if that leaves none. */
  keep(variable: Variable, mask: number, reason: Reason = this.runReason): boolean {
    const live = this.live[variable];
    let removed = live & ~mask;
    if (removed === 0) return true;
    const start = this.itemStarts[variable];
    this.live[variable] = live & mask;
    for (; removed; removed &= removed - 1) {
      if (!this.infer(not(this.members[start + lowestBit(removed)]), reason)) return false;
    }
    // An emptied variable is the item's conflict, so that each removal answers for itself.
    return (live & mask) !== 0 || this.infer(this.members[start], reasonBy(BY_ITEM, variable));
  }

  /** Makes a literal true, by default on the word of the running pruner. False if it is already false. */
  infer(literal: Literal, reason: Reason = this.runReason): boolean {
    if (this.truth[literal]) return true;
    if (this.truth[not(literal)]) {
      if (this.conflict === NO_CONFLICT) {
        this.conflict = literal;
        this.conflictReason = reason;
      }
      return false;
    }
    const fact = literal >> 1;
    this.truth[literal] = 1;
    this.positions[fact] = this.trailLength;
    this.levels[fact] = this.level;
    this.reasons[fact] = reason;
    this.runStarts[fact] = this.runStart;
    this.trail[this.trailLength++] = literal;
    return true;
  }

  fail(reason: Reason = this.runReason): false {
    this.infer(FALSE, reason);
    return false;
  }

  /** Begins a reason that a pruner writes out at once: `cite` each true literal, then take `cited()`. */
  beginCiting(): void {
    this.citationStart = this.citations.length;
    this.citations.push(0);
  }

  cite(literal: Literal): void {
    if (this.levels[literal >> 1] > 0) this.citations.push(literal);
  }

  cited(): Reason {
    this.citations.items[this.citationStart] = this.citations.length - this.citationStart - 1;
    return reasonBy(BY_CITATION, this.citationStart);
  }

  /** Opens a new level with a literal. All that came before must have been propagated. */
  decide(literal: Literal): void {
    const { state } = this;
    state[state.length - 3] = this.trailLength;
    state[state.length - 2] = this.links.depth;
    state[state.length - 1] = this.citations.length;
    if (this.level === this.snapshots.length) this.snapshots.push(state.slice());
    else this.snapshots[this.level].set(state);
    this.level++;
    this.infer(literal, BY_DECISION);
  }

  /** The trail's length when a level was done. */
  trailLengthAt(level: number): number {
    return level < this.level ? this.snapshots[level][this.state.length - 3] : this.trailLength;
  }

  /** Undoes every level above this one. */
  backtrack(level: number): void {
    if (level >= this.level) return;
    const { state, trail, truth } = this;
    state.set(this.snapshots[level]);
    const length = state[state.length - 3];
    for (let at = this.trailLength - 1; at >= length; at--) truth[trail[at]] = 0;
    this.trailLength = length;
    this.links.relinkTo(state[state.length - 2]);
    this.citations.length = state[state.length - 1];
    this.level = level;
    this.conflict = NO_CONFLICT;
  }
}
