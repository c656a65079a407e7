import { countBits, lowestBit } from './bits.ts';
import { type Literal, not, WORD_BITS } from './literal.ts';
import { IN_LINKS, IN_WORD, type Problem } from './problem.ts';
import type { Propagator } from './propagator.ts';
import type { Random } from './random.ts';
import type { Store } from './store.ts';
import { T } from './tuning.ts';

export const NOTHING_OPEN = -1;

/** Picks the next decision: in the item with the most recent conflicts per live fact, the fact most blamed. */
export class Brancher {
  /** Facts to try first, where they are live. */
  readonly preferred: Uint8Array;
  private readonly store: Store;
  private readonly propagator: Propagator;
  private readonly loneFacts: readonly Literal[];
  private readonly shortItems: number[] = [];
  private readonly longItems: readonly number[];
  private readonly priorities: readonly number[];
  private readonly weights: Float64Array;
  private readonly activities: Float64Array;
  /** What one blame adds. It grows with each conflict, which makes older ones count for less. */
  private increment = 1;
  private random: Random | undefined;

  constructor(problem: Problem, propagator: Propagator) {
    const { priorities, itemStarts } = problem;
    this.propagator = propagator;
    this.store = propagator.store;
    this.loneFacts = problem.loneFacts;
    this.longItems = problem.longItems;
    this.priorities = priorities;
    priorities.forEach((priority, item) => {
      if (priority >= 0 && itemStarts[item + 1] - itemStarts[item] <= WORD_BITS) this.shortItems.push(item);
    });
    this.weights = new Float64Array(priorities.length).fill(1);
    this.activities = new Float64Array(problem.factCount);
    this.preferred = new Uint8Array(problem.factCount);
  }

  /** From now on, picks at random among an item's facts when none is preferred. */
  randomise(random: Random | undefined): void {
    this.random = random;
  }

  blame(fact: number): void {
    const { effects, effectStarts } = this.propagator;
    const { increment, weights } = this;
    this.activities[fact] += increment;
    for (let at = effectStarts[2 * fact + 1], end = effectStarts[2 * fact + 2]; at < end; at++) {
      const kind = effects[at] & 3;
      if (kind === IN_WORD) weights[effects[at] >> 7] += increment;
      else if (kind === IN_LINKS) weights[this.store.links.itemOf[effects[at] >> 2]] += increment;
    }
  }

  /** Called once for each conflict. */
  age(): void {
    this.increment /= T.decay;
    if (this.increment < 1e100) return;
    for (const list of [this.weights, this.activities]) {
      for (let at = 0; at < list.length; at++) list[at] *= 1e-100;
    }
    this.increment *= 1e-100;
  }

  choose(): Literal {
    const item = this.chooseItem();
    if (item !== NOTHING_OPEN) return this.chooseFact(item);
    for (const fact of this.loneFacts) if (this.store.isOpen(fact)) return not(fact);
    return NOTHING_OPEN;
  }

  /** The primary item to branch on. */
  chooseItem(): number {
    const { live } = this.store;
    const { weights, priorities, shortItems, longItems } = this;
    let best = NOTHING_OPEN;
    let bestScore = -1;
    for (let at = 0; at < shortItems.length; at++) {
      const item = shortItems[at];
      const mask = live[item];
      if ((mask & (mask - 1)) === 0) continue;
      const weight = weights[item] * priorities[item];
      if (weight <= 2 * bestScore) continue;
      const score = weight / countBits(mask);
      if (score > bestScore) {
        best = item;
        bestScore = score;
      }
    }
    for (let at = 0; at < longItems.length; at++) {
      const item = longItems[at];
      const score = (weights[item] * priorities[item]) / live[item];
      if (live[item] > 1 && score > bestScore) {
        best = item;
        bestScore = score;
      }
    }
    return best;
  }

  private chooseFact(item: number): Literal {
    const { members, itemStarts, links, live } = this.store;
    const start = itemStarts[item];
    let best = NOTHING_OPEN;
    let bestAppeal = -1;
    if (itemStarts[item + 1] - start > WORD_BITS) {
      const head = links.heads + item;
      for (let node = links.down[head]; node !== head; node = links.down[node]) {
        const appeal = this.appealOf(members[node]);
        if (appeal > bestAppeal) [best, bestAppeal] = [members[node], appeal];
      }
    } else {
      for (let rest = live[item]; rest; rest &= rest - 1) {
        const fact = members[start + lowestBit(rest)];
        const appeal = this.appealOf(fact);
        if (appeal > bestAppeal) [best, bestAppeal] = [fact, appeal];
      }
    }
    return best;
  }

  private appealOf(fact: Literal): number {
    if (this.preferred[fact >> 1]) return Infinity;
    return this.random ? this.random.next() : this.activities[fact >> 1];
  }
}
