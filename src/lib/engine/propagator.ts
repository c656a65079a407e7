import { Agenda } from './agenda.ts';
import { lowestBit } from './bits.ts';
import { effectsOf, IMPLIES, IN_LINKS, IN_WORD } from './effects.ts';
import { type Literal, not } from './literal.ts';
import { Nogoods, PERMANENT } from './nogoods.ts';
import type { Problem } from './problem.ts';
import { BY_ITEM, BY_LITERAL, reasonBy, UNCONDITIONAL } from './reason.ts';
import { Store } from './store.ts';

/** Draws every consequence of the trail: through items, implications and nogoods, and then through pruners. */
export class Propagator {
  readonly store: Store;
  readonly nogoods: Nogoods;
  /** Each literal's effects, as `effectsOf` encodes them. */
  readonly effectStarts: Int32Array;
  readonly effects: Int32Array;
  private readonly agenda: Agenda;
  /** How much of the trail has had its effects. */
  private read = 0;

  constructor(problem: Problem) {
    this.store = new Store(problem);
    this.nogoods = new Nogoods(this.store);
    this.agenda = new Agenda(problem, this.store);
    const { starts, entries } = effectsOf(problem);
    this.effectStarts = starts;
    this.effects = entries;
    for (const clause of problem.clauses) this.nogoods.add(clause, clause.length, PERMANENT);
    for (const literal of problem.required) this.store.infer(literal, UNCONDITIONAL);
  }

  /** False at a conflict, which the store then holds. */
  propagate(): boolean {
    const { store, nogoods } = this;
    const { trail } = store;
    const watchCounts = nogoods.listLengths;
    do {
      if (store.failed) return false;
      while (this.read < store.trailLength) {
        const literal = trail[this.read++];
        if (!(literal & 1 ? this.hide(literal) : this.choose(literal))) return false;
        if (watchCounts[not(literal)] !== 0 && !nogoods.falsify(not(literal))) return false;
      }
    } while (this.agenda.runNext());
    return true;
  }

  backtrack(level: number): void {
    if (level >= this.store.level) return;
    this.store.backtrack(level);
    this.read = this.store.trailLength;
    this.agenda.clear();
  }

  /** A fact is forbidden: take it out of its primary items. An item with one fact left must choose it. */
  private hide(literal: Literal): boolean {
    const { store, effects } = this;
    const { live, members, itemStarts, links } = store;
    for (let at = this.effectStarts[literal], end = this.effectStarts[literal + 1]; at < end; at++) {
      const kind = effects[at] & 3;
      const target = effects[at] >> 2;
      if (kind === IN_WORD) {
        const item = target >> 5;
        const mask = (live[item] &= ~(1 << target));
        if ((mask & (mask - 1)) !== 0) continue;
        const last = mask === 0 ? not(literal) : members[itemStarts[item] + lowestBit(mask)];
        if (!store.infer(last, reasonBy(BY_ITEM, item))) return false;
      } else if (kind === IN_LINKS) {
        const item = links.itemOf[target];
        links.unlink(target);
        if (--live[item] > 1) continue;
        const last = live[item] === 0 ? not(literal) : members[links.down[links.heads + item]];
        if (!store.infer(last, reasonBy(BY_ITEM, item))) return false;
      } else if (!store.infer(target, reasonBy(BY_LITERAL, literal))) {
        return false;
      }
    }
    return true;
  }

  /** A fact holds: it covers its items, which forbids all their other facts. */
  private choose(literal: Literal): boolean {
    const { store, effects } = this;
    const { live, members, itemStarts, links } = store;
    const reason = reasonBy(BY_LITERAL, literal);
    for (let at = this.effectStarts[literal], end = this.effectStarts[literal + 1]; at < end; at++) {
      const kind = effects[at] & 3;
      const target = effects[at] >> 2;
      if (kind === IN_WORD) {
        const start = itemStarts[target >> 5];
        for (let others = live[target >> 5] & ~(1 << target); others; others &= others - 1) {
          if (!store.infer(not(members[start + lowestBit(others)]), reason)) return false;
        }
      } else if (kind === IMPLIES) {
        if (!store.infer(target, reason)) return false;
      } else if (kind === IN_LINKS) {
        const { down } = links;
        const head = links.heads + links.itemOf[target];
        for (let node = down[head]; node !== head; node = down[node]) {
          if (node !== target && !store.infer(not(members[node]), reason)) return false;
        }
      } else {
        for (let member = itemStarts[target]; member < itemStarts[target + 1]; member++) {
          if (members[member] !== literal && !store.infer(not(members[member]), reason)) return false;
        }
      }
    }
    return true;
  }
}
