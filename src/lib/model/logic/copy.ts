import type { Budget } from '../terms/budget.ts';
import { isConstant, type Term } from '../terms/term.ts';
import { rewriter, Terms } from '../terms/terms.ts';

/**
 * A truth in a pool of its own, to be studied there. Studying it in the model's pool would leave terms behind only
 * when no answer was remembered, and then two threads would number the same board's literals differently.
 */
export class Copy {
  readonly terms: Terms;
  /** In the order given, so that a term whose first unknown comes later is known not to depend on an earlier one. */
  readonly unknowns: readonly Term[];
  readonly truth: Term;

  constructor(truth: Term, unknowns: readonly Term[], budget: Budget) {
    this.terms = new Terms(budget);
    this.unknowns = unknowns.map(({ least, most }, at) => this.terms.unknown(at, least, most));
    this.truth = rewriter(this.terms, (term) => this.unknowns[unknowns.indexOf(term)])(truth);
  }

  holds(values: readonly number[]): boolean {
    return this.with(values.map((value) => this.terms.constant(value))).value === 1;
  }

  /** Whether the order of its unknowns does not matter. A swap and a turn make every order. */
  isSymmetric(): boolean {
    const [first, second, ...others] = this.unknowns;
    return (
      this.with([second, first, ...others]) === this.truth &&
      this.with([second, ...others, first]) === this.truth
    );
  }

  private with(others: readonly Term[]): Term {
    return rewriter(this.terms, (term) => (isConstant(term) ? term : others[this.unknowns.indexOf(term)]))(
      this.truth,
    );
  }
}
