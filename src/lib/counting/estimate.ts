import { compile } from '../compiler/compile.ts';
import { NOTHING_OPEN } from '../engine/brancher.ts';
import { type Literal, not, WORD_BITS } from '../engine/literal.ts';
import { Random } from '../engine/random.ts';
import type { Search } from '../engine/search.ts';
import type { Board } from '../rules/board.ts';
import type { Steps } from './steps.ts';

/** Totals over random walks down the search tree. Those of several threads add up. */
export interface Probes {
  readonly walks: number;
  /** Those that ended at a solution. */
  readonly hits: number;
  readonly sum: number;
  readonly sumOfSquares: number;
}

export interface Estimate {
  readonly solutions: number;
  /** Two standard errors, as a share of the estimate. */
  readonly margin: number;
  readonly walks: number;
}

export const NO_PROBES: Probes = { walks: 0, hits: 0, sum: 0, sumOfSquares: 0 };

/** With fewer hits, or with a few that outweigh all others, neither the mean nor its error can be trusted. */
const LEAST_HITS = 100;
const LEAST_EFFECTIVE_HITS = 20;

export const addProbes = (a: Probes, b: Probes): Probes => ({
  walks: a.walks + b.walks,
  hits: a.hits + b.hits,
  sum: a.sum + b.sum,
  sumOfSquares: a.sumOfSquares + b.sumOfSquares,
});

export function estimateFrom({ walks, hits, sum, sumOfSquares }: Probes): Estimate | undefined {
  const effectiveHits = (sum * sum) / sumOfSquares;
  if (hits < LEAST_HITS || effectiveHits < LEAST_EFFECTIVE_HITS) return undefined;
  return { solutions: sum / walks, margin: 2 * Math.sqrt(Math.max(0, 1 / effectiveHits - 1 / walks)), walks };
}

/**
 * Knuth's estimate of the size of a tree: walk down at random, multiplying the numbers of choices on the way.
 * That product at a solution, and 0 at a dead end, has the number of solutions as its mean.
 */
export function* probe(
  board: Board,
  { seed, walks }: { seed: number; walks: number },
): Steps<Probes, Probes> {
  const { search } = compile(board);
  const random = new Random(seed);
  const solvable = search.propagator.propagate();
  let probes = NO_PROBES;
  while (probes.walks < walks) {
    const sum = solvable ? yield* walk(search, random) : 0;
    probes = addProbes(probes, { walks: 1, hits: sum ? 1 : 0, sum, sumOfSquares: sum * sum });
    yield probes;
  }
  return probes;
}

function* walk(search: Search, random: Random): Steps<number> {
  const { store, propagator } = search;
  const holds = (literal: Literal): boolean => {
    store.decide(literal);
    return propagator.propagate();
  };
  const canHold = (literal: Literal): boolean => {
    const { level } = store;
    const consistent = holds(literal);
    propagator.backtrack(level);
    return consistent;
  };

  propagator.backtrack(0);
  let weight = 1;
  for (let choices = choicesOf(search); choices.length; choices = choicesOf(search)) {
    // Leaving out the choices that fail at once keeps the mean, and lets far more walks reach a solution.
    const viable = choices.length > WORD_BITS ? choices : choices.filter(canHold);
    if (!viable.length || !holds(random.pick(viable))) return 0;
    weight *= viable.length;
    yield;
  }
  return weight;
}

/** Literals of which exactly one holds in each solution below this point. None at a solution. */
function choicesOf({ brancher, store }: Search): Literal[] {
  const item = brancher.chooseItem();
  if (item !== NOTHING_OPEN) {
    const facts = store.members.subarray(store.itemStarts[item], store.itemStarts[item + 1]);
    return [...facts].filter((fact) => store.isOpen(fact));
  }
  const literal = brancher.choose();
  return literal === NOTHING_OPEN ? [] : [literal, not(literal)];
}
