// A digit that is compared with many others, as in a counting circle, is taken case by case.
import { not } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Logic } from './logic.ts';
import { cellOf, isDigit, type Term, unknownsIn } from '../terms/term.ts';
import { rewriter } from '../terms/terms.ts';

const LEAST_COMPARED = 5;

/** False, with nothing written, unless the truth has just one such digit. */
export function byCases(logic: Logic, truth: Term): boolean {
  const { terms, model, gates } = logic;
  const { pivots, sums } = survey(truth);
  if (pivots.length !== 1) return false;
  const [pivot] = pivots;
  const digits = Array.from({ length: model.size }, (_, at) => at + 1);

  // A count of the cells that equal the pivot gets the pivot back among them. Then all the circles of a puzzle share
  // one count of each digit, and those counts must add up.
  const counts = new Set<Term>();
  for (const sum of sums) {
    const others = sum.args.filter(
      (arg, at) => isMatch(arg, pivot) && sum.weights[at] === sum.weights[sum.args.length - 1],
    );
    if (others.length < LEAST_COMPARED || !isMatch(sum.args[sum.args.length - 1], pivot)) continue;
    counts.add(sum);
    const cells = [...new Set(others.flatMap((match) => unknownsIn(match) ?? []))];
    logic.numbers.addUp(
      digits.map((digit) => terms.sum(cells.map((cell) => terms.equals(cell, digit)))),
      cells.length,
    );
  }

  for (const digit of digits) {
    const supposed = terms.minus(terms.equals(pivot, digit), terms.yes);
    const suppose: (term: Term) => Term = rewriter(terms, (term) => {
      if (term === pivot) return terms.constant(digit);
      if (!counts.has(term)) return term.args.length ? undefined : term;
      return terms.sum(
        [...term.args.map(suppose), supposed],
        [...term.weights, term.weights[term.args.length - 1]],
        term.value,
      );
    });
    const alternatives = terms.alternatives(suppose(truth)).map((each) => logic.literalOf(each));
    gates.clause([not(model.holds(cellOf(pivot) as Cell, digit)), ...alternatives]);
  }
  return true;
}

/** Whether a truth says that some other digit equals the pivot. */
function isMatch({ operation, value, args: [difference] }: Term, pivot: Term): boolean {
  if (operation !== 'equals' || value || `${difference.weights}` !== '1,-1') return false;
  return difference.args.every(isDigit) && difference.args.includes(pivot);
}

function survey(truth: Term): { pivots: Term[]; sums: Term[] } {
  const comparisons = new Map<Term, number>();
  const met = new Set([truth]);
  for (const term of met) {
    const digits =
      term.operation === 'equals' || term.operation === 'at-least' ? unknownsIn(term) : undefined;
    if (digits?.length === 2 && digits.every(isDigit)) {
      for (const digit of digits) comparisons.set(digit, (comparisons.get(digit) ?? 0) + 1);
    } else for (const arg of term.args) met.add(arg);
  }
  return {
    pivots: [...comparisons].filter(([, count]) => count >= LEAST_COMPARED).map(([digit]) => digit),
    sums: [...met].filter(({ operation }) => operation === 'sum'),
  };
}
