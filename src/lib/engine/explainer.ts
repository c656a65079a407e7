import type { IntList } from './int-list.ts';
import { type Literal, not, type Variable } from './literal.ts';
import { LITERALS, type Nogoods } from './nogoods.ts';
import type { Pruner } from './pruner.ts';
import {
  BY_CITATION,
  BY_ITEM,
  BY_LITERAL,
  BY_NOGOOD,
  BY_PRUNER,
  kindOf,
  type Reason,
  whichOf,
} from './reason.ts';
import type { Store } from './store.ts';

/** Turns the short reasons on the trail into the true literals that they stand for. */
export class Explainer {
  private readonly store: Store;
  private readonly nogoods: Nogoods;
  private readonly pruners: readonly Pruner[];

  constructor(store: Store, nogoods: Nogoods, pruners: readonly Pruner[]) {
    this.store = store;
    this.nogoods = nogoods;
    this.pruners = pruners;
  }

  /** Pushes the causes of a literal. `runStart` matters only if a pruner is the reason. */
  explain(literal: Literal, reason: Reason, runStart: number, causes: IntList): void {
    const { store } = this;
    const which = whichOf(reason);
    switch (kindOf(reason)) {
      case BY_LITERAL:
        causes.push(which);
        break;
      case BY_ITEM:
        for (let at = store.itemStarts[which]; at < store.itemStarts[which + 1]; at++) {
          if (store.members[at] !== literal) causes.push(not(store.members[at]));
        }
        break;
      case BY_NOGOOD: {
        const arena = this.nogoods.arena.items;
        for (let at = which + LITERALS, end = at + arena[which]; at < end; at++) {
          if (arena[at] !== literal) causes.push(not(arena[at]));
        }
        break;
      }
      case BY_CITATION: {
        const citations = store.citations.items;
        for (let at = which + 1, end = at + citations[which]; at < end; at++) causes.push(citations[at]);
        break;
      }
      case BY_PRUNER: {
        const pruner = this.pruners[which];
        if (pruner.explain?.(store, literal, runStart, causes)) break;
        for (const variable of pruner.watches) describeVariable(store, variable, runStart, causes);
        for (const fact of pruner.watchesFacts ?? NONE) {
          if (store.wasTrue(fact, runStart)) causes.push(fact);
          else if (store.wasTrue(not(fact), runStart)) causes.push(not(fact));
        }
      }
    }
  }
}

const NONE: readonly Literal[] = [];

/** Pushes what was known of a variable when the trail had this length: its value, or else those it had lost. */
function describeVariable(store: Store, variable: Variable, before: number, causes: IntList): void {
  const length = causes.length;
  for (let at = store.itemStarts[variable]; at < store.itemStarts[variable + 1]; at++) {
    const fact = store.members[at];
    if (store.wasTrue(fact, before)) {
      causes.length = length;
      causes.push(fact);
      return;
    }
    if (store.wasTrue(not(fact), before)) causes.push(not(fact));
  }
}
