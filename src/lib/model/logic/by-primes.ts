// A long product has too many values to list, but it is a given number just when it has each prime as often.
import type { Term } from '../terms/term.ts';
import type { Terms } from '../terms/terms.ts';
import { valuesOf } from './values.ts';

/** Shorter products have few enough values. */
const FEWEST_FACTORS = 4;
/** Each value of a factor takes a truth. */
const LARGEST_FACTOR = 64;
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61];

const timesIn = (number: number, prime: number): number =>
  number % prime ? 0 : 1 + timesIn(number / prime, prime);

/** The same truth with no product in it, if it says that a product of small positive numbers is a constant. */
export function byPrimes({ operation, args: [product], value }: Term, terms: Terms): Term | undefined {
  if (operation !== 'equals' || product.operation !== 'product') return undefined;
  const factors = product.args;
  if (
    factors.length < FEWEST_FACTORS ||
    factors.some(({ least, most }) => least < 1 || most > LARGEST_FACTOR)
  )
    return undefined;
  if (PRIMES.reduce((rest, prime) => rest / prime ** timesIn(value, prime), value) !== 1) return terms.no;
  const powerOf = (factor: Term, prime: number): Term =>
    valuesOf(factor)
      .filter((each) => each % prime === 0)
      .reduce(
        (rest, each) => terms.choose(terms.equals(factor, each), terms.constant(timesIn(each, prime)), rest),
        terms.no,
      );
  return terms.and(
    PRIMES.map((prime) =>
      terms.equals(terms.sum(factors.map((factor) => powerOf(factor, prime))), timesIn(value, prime)),
    ),
  );
}
