import { Budget } from '../terms/budget.ts';
import { Copy } from './copy.ts';
import type { Term } from '../terms/term.ts';

const MOST_KEPT = 2000;
const STEPS = 600_000;

/** The same for any two terms that differ only in which unknowns they have. */
export function formOf(term: Term, unknowns: readonly Term[]): string {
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

/** What has been worked out about truths, by their form. A puzzle's clues are much alike, and each edit compiles them again. */
export class Remembered<Result> {
  private readonly byForm = new Map<string, Result>();
  private readonly find: (copy: Copy) => Result;

  constructor(find: (copy: Copy) => Result) {
    this.find = find;
  }

  of(truth: Term, unknowns: readonly Term[], form = formOf(truth, unknowns)): Result {
    if (!this.byForm.has(form)) {
      if (this.byForm.size >= MOST_KEPT) this.byForm.clear();
      const budget = new Budget(STEPS, 'takes too long to try on every digit');
      this.byForm.set(form, this.find(new Copy(truth, unknowns, budget)));
    }
    return this.byForm.get(form) as Result;
  }
}
