import { type Literal, not } from './literal.ts';
import { GLUE, LITERALS, PERMANENT } from './nogoods.ts';
import type { Search } from './search.ts';

/** Nogoods that span more levels than this, or are longer, seldom help another search. */
const MOST_GLUE = 7;
const MOST_LITERALS = 60;

/** A nogood on its way to another search of the same problem. It rules out no solution, so it holds there too. */
export interface SharedNogood {
  readonly literals: readonly Literal[];
  readonly glue: number;
}

/** The best of a search's latest nogoods. */
export function bestNogoods({ propagator }: Search, latest: number): SharedNogood[] {
  const { items: words, length } = propagator.nogoods.arena;
  const clauses: number[] = [];
  for (let clause = 0; latest > 0 && clause < length; clause += LITERALS + words[clause])
    clauses.push(clause);
  return clauses.slice(-latest).flatMap((clause) => {
    const glue = words[clause + GLUE];
    if (glue === PERMANENT || glue > MOST_GLUE || words[clause] > MOST_LITERALS) return [];
    return { glue, literals: [...words.subarray(clause + LITERALS, clause + LITERALS + words[clause])] };
  });
}

/** Takes on nogoods at any point of a search. One that has no two literals to watch just now is passed over. */
export function adopt({ propagator, store }: Search, shared: readonly SharedNogood[]): void {
  const isFalse = (literal: Literal): number => store.truth[not(literal)];
  for (const { literals, glue } of shared) {
    const ordered = literals.toSorted((a, b) => isFalse(a) - isFalse(b));
    if (!isFalse(ordered[1])) propagator.nogoods.add(ordered, ordered.length, glue);
  }
}
