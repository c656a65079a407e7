import type { IntList } from './int-list.ts';
import { FALSE, type Literal, not, type Variable } from './literal.ts';
import type { Problem } from './problem.ts';
import type { Pruner } from './pruner.ts';
import type { Store } from './store.ts';

/** Between `least` and `most` of these facts hold. Written as an item where it can be. */
export function countFacts(problem: Problem, facts: readonly Literal[], least: number, most: number): void {
  if (least > Math.min(most, facts.length)) return problem.require(FALSE);
  if (least === 1 && most === 1) return void problem.exactlyOne(facts);
  if (most === 1) problem.atMostOne(facts);
  else if (most < facts.length) problem.prune(new AtMost(facts, most));
  if (least === 1) problem.clause(facts);
  else if (least > 1) problem.prune(new AtMost(facts.map(not), facts.length - least));
}

class AtMost implements Pruner {
  readonly watches: readonly Variable[] = [];
  readonly watchesFacts: readonly Literal[];
  readonly settles = true;
  private readonly most: number;

  constructor(literals: readonly Literal[], most: number) {
    this.watchesFacts = literals;
    this.most = most;
  }

  prune(store: Store): boolean {
    const { truth } = store;
    const literals = this.watchesFacts;
    let count = 0;
    for (let at = 0; at < literals.length; at++) count += truth[literals[at]];
    if (count !== this.most) return count < this.most;
    for (let at = 0; at < literals.length; at++) if (!truth[literals[at]]) store.infer(not(literals[at]));
    return true;
  }

  explain(store: Store, _literal: Literal, before: number, reason: IntList): boolean {
    for (const literal of this.watchesFacts) if (store.wasTrue(literal, before)) reason.push(literal);
    return true;
  }
}
