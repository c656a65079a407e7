import type { Problem } from './problem.ts';

/** How many of each sort of thing a problem has so far. */
const COUNTS = {
  fact: (problem: Problem) => problem.factCount,
  item: (problem: Problem) => problem.priorities.length,
  implication: (problem: Problem) => problem.implications.length >> 1,
  clause: (problem: Problem) => problem.clauses.length,
  requirement: (problem: Problem) => problem.required.length,
  pruner: (problem: Problem) => problem.pruners.length,
};

export type Written = keyof typeof COUNTS;

const SORTS = Object.keys(COUNTS) as Written[];
const COUNTERS = Object.values(COUNTS);

/**
 * Who wrote what in a problem. It notes only where each author's stretch begins, so that neither writing nor
 * searching pays for it.
 */
export class Attributions<Author> {
  private readonly problem: Problem;
  private readonly authors: Author[] = [];
  /** For each stretch, the counts of all sorts at its start. */
  private readonly starts: number[] = [];

  constructor(problem: Problem, first: Author) {
    this.problem = problem;
    this.begin(first);
  }

  get current(): Author {
    return this.authors[this.authors.length - 1];
  }

  /** What is written from here on is by this author. */
  begin(author: Author): void {
    this.authors.push(author);
    for (const count of COUNTERS) this.starts.push(count(this.problem));
  }

  /** The author of the item, clause or other thing with this number. */
  of(sort: Written, number: number): Author {
    const offset = SORTS.indexOf(sort);
    const stretch = this.authors.findLastIndex((_, at) => this.starts[at * SORTS.length + offset] <= number);
    return this.authors[Math.max(stretch, 0)];
  }
}
