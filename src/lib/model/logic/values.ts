import { TooCostly } from '../terms/budget.ts';
import { quotientOf, remainderOf, type Term } from '../terms/term.ts';

/** Each value of a number that is built on may need a literal. */
export const MOST_VALUES = 3000;
/** In a range this short, finding the gaps would cost more than it saves. */
const SHORT_RANGE = 400;

const found = new WeakMap<Term, readonly number[]>();

/** Ascending, and with every value that a term can take among them. */
export function valuesOf(term: Term): readonly number[] {
  let values = found.get(term);
  if (!values) {
    const { least, most, operation } = term;
    const isRange = most - least < (operation === 'sum' && term.args.length > 1 ? SHORT_RANGE : 2);
    values = (isRange ? range(least, most) : [...new Set(reachable(term))])
      .filter((value) => value >= least && value <= most)
      .sort((a, b) => a - b);
    found.set(term, values);
  }
  return values;
}

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

function reachable({ operation, args, weights, value, least, most }: Term): readonly number[] {
  const lists = args.map(valuesOf);
  switch (operation) {
    case 'sum':
      return lists.reduce((sums, list, at) => crossed(sums, list, (a, b) => a + weights[at] * b), [value]);
    case 'product':
      return lists.reduce((products, list) => crossed(products, list, (a, b) => a * b + 0));
    case 'quotient':
      return crossed(lists[0], lists[1], quotientOf);
    case 'remainder':
      return crossed(lists[0], lists[1], remainderOf);
    case 'abs':
      return lists[0].map(Math.abs);
    case 'choose':
      return lists.slice(1).flat();
    case 'min':
    case 'max':
      return lists.flat();
    default:
      return range(least, most);
  }
}

function crossed(
  left: readonly number[],
  right: readonly number[],
  calculate: (a: number, b: number) => number,
): number[] {
  const results = new Set<number>();
  for (const a of left) {
    for (const b of right) results.add(calculate(a, b));
    if (results.size > MOST_VALUES)
      throw new TooCostly(`calculates with a number that has more than ${MOST_VALUES} possible values`);
  }
  return [...results];
}
