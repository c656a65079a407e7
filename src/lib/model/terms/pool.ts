import { questionKey } from './question.ts';
import { type Budget, TooCostly } from './budget.ts';
import type { Operation, Term, Unknown } from './term.ts';

/** Sums of thousands of such numbers are still exact in floating point. */
export const LARGEST = 1e12;
/** Terms are walked by recursion. */
const DEEPEST = 700;
const NONE: readonly never[] = [];

/** Keeps one object for each term, so that equal terms are known by identity and are written to the model once. */
export class Pool {
  budget: Budget;
  private readonly byKey = new Map<string | number, Term>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  constant(value: number): Term {
    return this.byKey.get(value) ?? this.keep(value, 'constant', NONE, NONE, value + 0, value + 0, value + 0);
  }

  unknown(unknown: Unknown, least: number, most: number): Term {
    const key = typeof unknown === 'number' ? `cell ${unknown}` : questionKey(unknown);
    return this.byKey.get(key) ?? this.keep(key, 'unknown', NONE, NONE, 0, least, most, unknown);
  }

  protected make(
    operation: Operation,
    args: readonly Term[],
    least: number,
    most: number,
    value = 0,
    weights: readonly number[] = NONE,
  ): Term {
    if (least === most) return this.constant(least);
    this.budget.spend(args.length);
    let key = `${operation}${value}`;
    for (let at = 0; at < args.length; at++)
      key += weights.length ? `,${args[at].id}*${weights[at]}` : `,${args[at].id}`;
    return this.byKey.get(key) ?? this.keep(key, operation, args, weights, value, least + 0, most + 0);
  }

  private keep(
    key: string | number,
    operation: Operation,
    args: readonly Term[],
    weights: readonly number[],
    value: number,
    least: number,
    most: number,
    unknown?: Unknown,
  ): Term {
    if (!(least >= -LARGEST && most <= LARGEST))
      throw new TooCostly(`can reach numbers beyond ${LARGEST.toLocaleString('en')}`);
    const id = this.byKey.size;
    let [depth, firstUnknown] = [0, unknown === undefined ? Infinity : id];
    for (const arg of args) {
      depth = Math.max(depth, arg.depth + 1);
      firstUnknown = Math.min(firstUnknown, arg.firstUnknown);
    }
    if (depth > DEEPEST)
      throw new TooCostly(`builds each result on the last more than ${DEEPEST} times over`);
    const term = { id, operation, args, weights, value, unknown, least, most, depth, firstUnknown };
    this.byKey.set(key, term);
    return term;
  }
}
