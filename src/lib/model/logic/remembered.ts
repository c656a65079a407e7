import type { Term } from './term.ts';

const MOST_KEPT = 2000;

/** The same for any two terms that differ only in which unknowns they have. */
function formOf(term: Term, unknowns: readonly Term[]): string {
  const numbers = new Map(unknowns.map((unknown, at) => [unknown, at]));
  let form = unknowns.map(({ least, most }) => `${least}-${most}`).join();
  const visit = (each: Term): number => {
    let number = numbers.get(each);
    if (number === undefined) {
      const args = each.args.map(visit);
      form += `;${each.operation}${each.value},${args},${each.weights}`;
      numbers.set(each, (number = numbers.size));
    }
    return number;
  };
  const root = visit(term);
  return `${form};${root}`;
}

/** What has been worked out about terms, by their form. A puzzle's clues are much alike, and each edit compiles them again. */
export class Remembered<Result> {
  private readonly byForm = new Map<string, Result>();

  /** `find` may depend on nothing but the form. */
  of(term: Term, unknowns: readonly Term[], find: () => Result): Result {
    const form = formOf(term, unknowns);
    if (!this.byForm.has(form)) {
      if (this.byForm.size >= MOST_KEPT) this.byForm.clear();
      this.byForm.set(form, find());
    }
    return this.byForm.get(form) as Result;
  }
}
