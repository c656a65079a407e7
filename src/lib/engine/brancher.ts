import { Activities } from './activities.ts';
import { countBits, lowestBit } from './bits.ts';
import { IN_LINKS, IN_WORD } from './effects.ts';
import { type Literal, not, WORD_BITS } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Propagator } from './propagator.ts';
import type { Random } from './random.ts';
import type { Store } from './store.ts';

export const NOTHING_OPEN = -1;

/** What is left of a blame after each further conflict. */
const DECAY = 0.96;
/** Every item counts as blamed this much, so that with no conflicts to go by the smallest wins. */
const LEAST_WEIGHT = 0.05;
/** A fact with less blame than this, which is one blame of about 100 conflicts ago, is seldom the most blamed. */
const LATELY = 0.02;
const RESCALE = 1e100;
/** The appeal of a fact whose opposite the caller prefers: less than any other's. */
const SHUNNED = -0.5;
/** After this many conflicts without a solution, the search is taken to be a proof. */
const CONFLICTS_OF_A_PROOF = 500;

/**
 * Picks the next decision. The item is the one with the most recent blame per live fact. In it, the fact is the
 * one that held most lately, so that a jump back does not throw away the parts of the grid that were going well.
 *
 * A proof has no such parts, and is shorter if it takes the most blamed fact, whether or not that is in an item.
 * This does not hold among options, which are never blamed themselves.
 */
export class Brancher {
  private readonly store: Store;
  private readonly propagator: Propagator;
  private readonly loneFacts: readonly Literal[];
  private readonly shortItems: Int32Array;
  private readonly longItems: readonly number[];
  private readonly priorities: readonly number[];
  /** By item and by fact, the blame so far. */
  private readonly weights: Float64Array;
  private readonly activities: Activities;
  /** What one blame adds. It grows with each conflict, which makes older ones count for less. */
  private increment = 1;
  /** By fact: when it last held, 0 if never, Infinity if the caller prefers it, or `SHUNNED`. */
  private readonly lastHeld: Float64Array;
  private clock = 0;
  private random: Random | undefined;
  private readonly hasOptions: boolean;
  private conflictsSinceSolution = 0;

  constructor(problem: Problem, propagator: Propagator) {
    const { priorities, itemStarts } = problem;
    this.propagator = propagator;
    this.store = propagator.store;
    this.loneFacts = problem.loneFacts;
    this.longItems = problem.longItems;
    this.priorities = priorities;
    this.hasOptions = problem.options.length > 0;
    const shortItems = new Int32Array(priorities.length);
    let count = 0;
    for (let item = 0; item < priorities.length; item++) {
      if (priorities[item] >= 0 && itemStarts[item + 1] - itemStarts[item] <= WORD_BITS)
        shortItems[count++] = item;
    }
    this.shortItems = shortItems.subarray(0, count);
    this.weights = new Float64Array(priorities.length);
    this.activities = new Activities(problem.factCount);
    this.lastHeld = new Float64Array(problem.factCount);
  }

  get proving(): boolean {
    return this.conflictsSinceSolution > CONFLICTS_OF_A_PROOF && !this.hasOptions;
  }

  /** Forgets which facts held before. From now on it tries these first, and new ones at random if it can. */
  steer(preferred: readonly Literal[], random: Random | undefined): void {
    this.random = random;
    this.conflictsSinceSolution = 0;
    this.lastHeld.fill(0);
    for (const literal of preferred) this.lastHeld[literal >> 1] = literal & 1 ? SHUNNED : Infinity;
  }

  blame(fact: number): void {
    const { effects, effectStarts } = this.propagator;
    const { increment, weights } = this;
    this.activities.add(fact, increment);
    // A fact's primary items are among the effects of forbidding it.
    for (let at = effectStarts[2 * fact + 1], end = effectStarts[2 * fact + 2]; at < end; at++) {
      const kind = effects[at] & 3;
      if (kind === IN_WORD) weights[effects[at] >> 7] += increment;
      else if (kind === IN_LINKS) weights[this.store.links.itemOf[effects[at] >> 2]] += increment;
    }
  }

  /** Called once for each conflict. */
  age(): void {
    this.conflictsSinceSolution++;
    this.increment /= DECAY;
    if (this.increment < RESCALE) return;
    for (const list of [this.weights, this.activities.values]) {
      for (let at = 0; at < list.length; at++) list[at] /= RESCALE;
    }
    this.increment /= RESCALE;
  }

  /** Notes the facts that hold above a level, before the search jumps back to it. */
  remember(level: number): void {
    const { trail, trailLength } = this.store;
    const { lastHeld } = this;
    const now = ++this.clock;
    for (let at = this.store.trailLengthAt(level); at < trailLength; at++) {
      const fact = trail[at] >> 1;
      if ((trail[at] & 1) === 0 && lastHeld[fact] < now) lastHeld[fact] = now;
    }
  }

  choose(): Literal {
    const blamed = this.proving ? this.activities.mostActive(this.store, this.increment * LATELY) : 0;
    if (blamed) return 2 * blamed;
    const item = this.chooseItem();
    if (item !== NOTHING_OPEN) return this.chooseFact(item);
    for (const fact of this.loneFacts) if (this.store.isOpen(fact)) return not(fact);
    this.conflictsSinceSolution = 0;
    return NOTHING_OPEN;
  }

  /** The primary item to branch on. */
  chooseItem(): number {
    const { live } = this.store;
    const { shortItems, longItems } = this;
    let best = NOTHING_OPEN;
    let bestScore = -1;
    for (let at = 0; at < shortItems.length; at++) {
      const item = shortItems[at];
      const mask = live[item];
      if ((mask & (mask - 1)) === 0) continue;
      const weight = this.weightOf(item);
      if (weight <= 2 * bestScore) continue;
      const score = weight / countBits(mask);
      if (score > bestScore) {
        best = item;
        bestScore = score;
      }
    }
    for (let at = 0; at < longItems.length; at++) {
      const item = longItems[at];
      const score = this.weightOf(item) / live[item];
      if (live[item] > 1 && score > bestScore) {
        best = item;
        bestScore = score;
      }
    }
    return best;
  }

  private weightOf(item: number): number {
    return this.weights[item] + this.increment * (this.priorities[item] + LEAST_WEIGHT);
  }

  private chooseFact(item: number): Literal {
    const { members, itemStarts, links, live } = this.store;
    const start = itemStarts[item];
    const isLong = itemStarts[item + 1] - start > WORD_BITS;
    let best = NOTHING_OPEN;
    let bestAppeal = -1;
    let node = links.heads + item;
    for (let rest = live[item]; rest !== 0; rest = isLong ? rest - 1 : rest & (rest - 1)) {
      node = isLong ? links.down[node] : start + lowestBit(rest);
      const appeal = this.appealOf(members[node] >> 1);
      if (appeal > bestAppeal) {
        best = members[node];
        bestAppeal = appeal;
      }
    }
    return best;
  }

  /** At least 1 for a fact that has held, and less for any other. */
  private appealOf(fact: number): number {
    const activity = this.activities.values[fact];
    return this.lastHeld[fact] || (this.random?.next() ?? activity / (activity + this.increment));
  }
}
