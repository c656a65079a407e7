import type { Buckets } from './int-list.ts';
import { not, WORD_BITS } from './literal.ts';
import type { Problem } from './problem.ts';

/** What a literal sets off when it becomes true. An effect is one of these in its two low bits, under a target. */
export const IN_WORD = 0; // target: a short primary item, and below it five bits for the fact's place there
export const IN_LINKS = 1; // target: the fact's node in a long primary item
export const IN_SECONDARY = 2; // target: a secondary item
export const IMPLIES = 3; // target: a literal

/** Each literal's effects: those on its items, and then its implications. */
export function effectsOf(problem: Problem): Buckets {
  const { itemStarts, priorities, factCount } = problem;
  const members = problem.members.items;
  const { items: pairs, length } = problem.implications;

  // Counts each literal's effects, and adds up the counts to find where each list ends.
  const starts = new Int32Array(2 * factCount + 1);
  for (let item = 0; item < priorities.length; item++) {
    const ifForbidden = priorities[item] < 0 ? 0 : 1;
    for (let node = itemStarts[item], end = itemStarts[item + 1]; node < end; node++) {
      starts[members[node]]++;
      starts[not(members[node])] += ifForbidden;
    }
  }
  for (let at = 0; at < length; at += 2) {
    starts[pairs[at]]++;
    starts[not(pairs[at + 1])]++;
  }
  for (let literal = 1; literal < starts.length; literal++) starts[literal] += starts[literal - 1];

  // Fills each list from its end, which leaves `starts` at the beginnings.
  const entries = new Int32Array(starts[2 * factCount]);
  for (let at = length - 2; at >= 0; at -= 2) {
    entries[--starts[not(pairs[at + 1])]] = (not(pairs[at]) << 2) | IMPLIES;
    entries[--starts[pairs[at]]] = (pairs[at + 1] << 2) | IMPLIES;
  }
  for (let item = priorities.length - 1; item >= 0; item--) {
    const start = itemStarts[item];
    const end = itemStarts[item + 1];
    if (priorities[item] < 0) {
      for (let node = start; node < end; node++)
        entries[--starts[members[node]]] = (item << 2) | IN_SECONDARY;
      continue;
    }
    const first = end - start > WORD_BITS ? (start << 2) | IN_LINKS : (item << 7) | IN_WORD;
    for (let node = start; node < end; node++) {
      const effect = first + ((node - start) << 2);
      entries[--starts[members[node]]] = effect;
      entries[--starts[not(members[node])]] = effect;
    }
  }
  return { starts, entries };
}
