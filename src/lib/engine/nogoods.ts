import { IntList } from './int-list.ts';
import { type Literal, not } from './literal.ts';
import { BY_NOGOOD, kindOf, type Reason, reasonBy, whichOf } from './reason.ts';
import type { Store } from './store.ts';

/** A nogood in the arena is its length, its glue, when it was last of use, where its last watch was found, and its literals. */
export const GLUE = 1;
const USED = 2;
const CURSOR = 3;
export const LITERALS = 4;

/** The glue of a clause that belongs to the problem, and may never be forgotten. */
export const PERMANENT = 0;

/**
 * Clauses, given or learnt: at least one literal of each is true. Only the first two literals are watched, and
 * backtracking leaves the watches alone. A clause's glue is the number of levels it spanned when it was learnt.
 */
export class Nogoods {
  readonly arena = new IntList(1024);
  learntCount = 0;
  private readonly store: Store;
  /** Each literal's watch list is a stretch of this pool: pairs of a clause and one of its other literals. */
  private readonly pool = new IntList(1024);
  private readonly listStarts: Int32Array;
  readonly listLengths: Int32Array;
  private readonly listCapacities: Int32Array;
  /** Counts the times that nogoods were forgotten. */
  private era = 0;

  constructor(store: Store) {
    this.store = store;
    this.listStarts = new Int32Array(store.truth.length);
    this.listLengths = new Int32Array(store.truth.length);
    this.listCapacities = new Int32Array(store.truth.length);
  }

  add(literals: ArrayLike<Literal>, length: number, glue: number): Reason {
    const { arena } = this;
    const clause = arena.length;
    arena.push(length);
    arena.push(glue);
    arena.push(this.era - 1);
    arena.push(2);
    for (let at = 0; at < length; at++) arena.push(literals[at]);
    this.watch(literals[0], clause, literals[1]);
    this.watch(literals[1], clause, literals[0]);
    if (glue !== PERMANENT) this.learntCount++;
    return reasonBy(BY_NOGOOD, clause);
  }

  markUsed(clause: number): void {
    this.arena.items[clause + USED] = this.era;
  }

  /** Visits the clauses that watch a literal which has just become false. False at a conflict. */
  falsify(literal: Literal): boolean {
    const { store } = this;
    const { truth } = store;
    const arena = this.arena.items;
    let pool = this.pool.items;
    const start = this.listStarts[literal];
    const end = start + this.listLengths[literal];
    let kept = start;
    let at = start;
    let consistent = true;
    while (at < end) {
      const clause = pool[at++];
      let other = pool[at++];
      if (!truth[other]) {
        const first = clause + LITERALS;
        other = arena[first] ^ arena[first + 1] ^ literal;
        if (!truth[other]) {
          // The look for a new watch goes round from where the last one ended, since what it passed is still false.
          const cursor = first + arena[clause + CURSOR];
          let last = first + arena[clause];
          let next = cursor;
          while (next < last && truth[not(arena[next])]) next++;
          if (next === last) {
            last = cursor;
            next = first + 2;
            while (next < last && truth[not(arena[next])]) next++;
          }
          if (next < last) {
            const candidate = arena[next];
            arena[clause + CURSOR] = next - first;
            if (truth[candidate]) {
              pool[kept++] = clause;
              pool[kept++] = candidate;
              continue;
            }
            arena[first] = other;
            arena[first + 1] = candidate;
            arena[next] = literal;
            this.watch(candidate, clause, other);
            pool = this.pool.items;
            continue;
          }
          consistent = store.infer(other, reasonBy(BY_NOGOOD, clause));
        }
      }
      pool[kept++] = clause;
      pool[kept++] = other;
      if (!consistent) while (at < end) pool[kept++] = pool[at++];
    }
    this.listLengths[literal] = kept - start;
    return consistent;
  }

  /** Forgets the learnt nogoods that look least useful, down to `keep` and those that are reasons on the trail. */
  forget(keep: number): void {
    const { store, arena } = this;
    const words = arena.items;
    const costOf = (clause: number): number =>
      (words[clause + GLUE] + 4 * (this.era - words[clause + USED])) * 64 + Math.min(words[clause], 63);
    const costs: number[] = [];
    for (let clause = 0; clause < arena.length; clause += LITERALS + words[clause]) {
      if (words[clause + GLUE] !== PERMANENT) costs.push(costOf(clause));
    }
    const tooCostly = new Int32Array(costs).sort()[keep] ?? Infinity;

    const inferredBy = new Map<number, number>();
    for (let at = 0; at < store.trailLength; at++) {
      const fact = store.trail[at] >> 1;
      if (kindOf(store.reasons[fact]) === BY_NOGOOD) inferredBy.set(whichOf(store.reasons[fact]), fact);
    }

    this.pool.length = this.learntCount = 0;
    this.listLengths.fill(0);
    this.listCapacities.fill(0);
    let end = 0;
    for (let clause = 0, next; clause < arena.length; clause = next) {
      next = clause + LITERALS + words[clause];
      const learnt = words[clause + GLUE] !== PERMANENT;
      const fact = inferredBy.get(clause);
      if (fact !== undefined) store.reasons[fact] = reasonBy(BY_NOGOOD, end);
      else if (learnt && costOf(clause) >= tooCostly) continue;
      if (learnt) this.learntCount++;
      words.copyWithin(end, clause, next);
      this.watch(words[end + LITERALS], end, words[end + LITERALS + 1]);
      this.watch(words[end + LITERALS + 1], end, words[end + LITERALS]);
      end += next - clause;
    }
    arena.length = end;
    this.era++;
  }

  private watch(literal: Literal, clause: number, other: Literal): void {
    const length = this.listLengths[literal];
    if (length === this.listCapacities[literal]) this.moveToLargerList(literal);
    const at = this.listStarts[literal] + length;
    this.pool.items[at] = clause;
    this.pool.items[at + 1] = other;
    this.listLengths[literal] = length + 2;
  }

  private moveToLargerList(literal: Literal): void {
    const { pool } = this;
    const length = this.listLengths[literal];
    const start = this.listStarts[literal];
    const capacity = 2 * length + 8;
    pool.reserve(capacity);
    for (let at = 0; at < length; at++) pool.items[pool.length + at] = pool.items[start + at];
    this.listStarts[literal] = pool.length;
    this.listCapacities[literal] = capacity;
    pool.length += capacity;
  }
}
