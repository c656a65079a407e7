import { countBits, lowestBit } from './bits.ts';
import { effectsOf } from './effects.ts';
import { FALSE, type Literal, not, TRUE, WORD_BITS } from './literal.ts';
import type { Problem } from './problem.ts';

/** A covered item's mask: the one bit that is no fact's. */
const COVERED = 1 << 31;
const NONE = -1;
/** By the number of bits in an item's mask, so that a covered item is never picked. */
const APPEAL = Float64Array.from({ length: WORD_BITS + 1 }, (_, count) => (count < 2 ? 0 : 1 / count));

export interface Allowance {
  readonly decisions: number;
  readonly solutions: number;
}

/**
 * Every solution, as the facts that hold in it, by Algorithm X with no trail and no learning. A step costs a
 * fraction of one of `Search`, which wins on small trees and loses badly on large ones, hence the allowance.
 * Undefined if that runs out, or if the problem is anything more than short primary items.
 */
export function coverPlainly(problem: Problem, allowance: Allowance): Int32Array[] | undefined {
  const { pruners, implications, clauses, longItems, loneFacts, options, priorities } = problem;
  const extras = [pruners, implications, clauses, longItems, loneFacts, options];
  if (extras.some(({ length }) => length) || priorities.some((priority) => priority < 0)) return undefined;
  const cover = new PlainCover(problem, allowance);
  return !cover.begin(problem.required) || cover.explore(0) ? cover.solutions : undefined;
}

class PlainCover {
  readonly solutions: Int32Array[] = [];
  private readonly members: Int32Array;
  private readonly itemStarts: Int32Array;
  /** Each fact's places in its items, as `effectsOf` encodes them. */
  private readonly placeStarts: Int32Array;
  private readonly places: Int32Array;
  /** By item, the mask of its live facts. */
  private readonly live: Int32Array;
  private readonly snapshots: Int32Array[] = [];
  /** By item, its share in the dead ends so far. */
  private readonly weights: Float64Array;
  /** Items that are down to one fact or none. */
  private readonly due: Int32Array;
  private dueCount = 0;
  private readonly chosen: Int32Array;
  private chosenCount = 0;
  private decisionsLeft: number;
  private readonly mostSolutions: number;

  constructor(problem: Problem, { decisions, solutions }: Allowance) {
    const itemCount = problem.priorities.length;
    const { starts, entries } = effectsOf(problem);
    this.members = problem.members.items;
    this.itemStarts = new Int32Array(problem.itemStarts);
    this.placeStarts = starts;
    this.places = entries;
    this.live = new Int32Array(itemCount);
    this.weights = new Float64Array(itemCount).fill(1);
    this.due = new Int32Array(entries.length + 1);
    this.chosen = new Int32Array(itemCount);
    this.decisionsLeft = decisions;
    this.mostSolutions = solutions;
    for (let item = 0; item < itemCount; item++) {
      this.live[item] = ~(-1 << (this.itemStarts[item + 1] - this.itemStarts[item]));
      if (this.live[item] <= 1) this.due[this.dueCount++] = item;
    }
  }

  /** False if the literals cannot all be true. */
  begin(required: readonly Literal[]): boolean {
    if (required.includes(FALSE)) return false;
    const literals = new Set(required);
    for (const literal of literals) if (literal & 1) this.hide(not(literal));
    for (const fact of literals) {
      if (fact & 1 || fact === TRUE) continue;
      const place = this.places[this.placeStarts[fact]];
      if (((this.live[place >> 7] >> (place >> 2)) & 1) === 0) return false;
      this.choose(fact);
    }
    return this.settle();
  }

  /** Lists the solutions from a settled state. False if the allowance ran out. */
  explore(depth: number): boolean {
    const { live, chosenCount } = this;
    const item = this.chooseItem();
    if (item === NONE) return this.solutions.push(this.chosen.slice(0, chosenCount)) <= this.mostSolutions;
    if (this.decisionsLeft-- <= 0) return false;

    const fact = this.members[this.itemStarts[item] + lowestBit(live[item])];
    const snapshot = (this.snapshots[depth] ??= new Int32Array(live.length));
    snapshot.set(live);
    this.choose(fact);
    if (this.settle() && !this.explore(depth + 1)) return false;
    live.set(snapshot);
    this.chosenCount = chosenCount;
    this.hide(fact);
    return !this.settle() || this.explore(depth);
  }

  private chooseItem(): number {
    const { live, weights } = this;
    let best = NONE;
    let bestScore = 0;
    for (let item = 0; item < live.length; item++) {
      const score = weights[item] * APPEAL[countBits(live[item])];
      if (score <= bestScore) continue;
      best = item;
      bestScore = score;
    }
    return best;
  }

  private choose(fact: Literal): void {
    const { live, places, members, itemStarts } = this;
    this.chosen[this.chosenCount++] = fact;
    for (let at = this.placeStarts[fact], end = this.placeStarts[fact + 1]; at < end; at++) {
      const item = places[at] >> 7;
      const start = itemStarts[item];
      let others = live[item] & ~(1 << (places[at] >> 2));
      live[item] = COVERED;
      for (; others; others &= others - 1) this.hide(members[start + lowestBit(others)]);
    }
  }

  private hide(fact: Literal): void {
    const { live, places, due } = this;
    let count = this.dueCount;
    for (let at = this.placeStarts[fact], end = this.placeStarts[fact + 1]; at < end; at++) {
      const item = places[at] >> 7;
      const mask = (live[item] &= ~(1 << (places[at] >> 2)));
      // Without a branch, which the processor could not predict: keep the item if it is open with at most one fact.
      due[count] = item;
      count += (((mask & (mask - 1)) - 1) & ~mask) >>> 31;
    }
    this.dueCount = count;
  }

  /** Chooses every fact that is the last of an item. False at an item with none. */
  private settle(): boolean {
    const { live, due, members, itemStarts, chosenCount } = this;
    let failed = NONE;
    for (let at = 0; at < this.dueCount && failed === NONE; at++) {
      const mask = live[due[at]];
      if (mask === 0) failed = due[at];
      else if (mask > 0) this.choose(members[itemStarts[due[at]] + lowestBit(mask)]);
    }
    this.dueCount = 0;
    if (failed !== NONE) this.blame(failed, chosenCount);
    return failed === NONE;
  }

  /** The emptied item takes a full share, and the facts that were forced on the way split another. */
  private blame(item: number, from: number): void {
    const { weights, places, placeStarts, chosen, chosenCount } = this;
    const share = 1 / (chosenCount - from + 1);
    weights[item]++;
    for (let step = from; step < chosenCount; step++) {
      for (let at = placeStarts[chosen[step]]; at < placeStarts[chosen[step] + 1]; at++) {
        weights[places[at] >> 7] += share;
      }
    }
  }
}
