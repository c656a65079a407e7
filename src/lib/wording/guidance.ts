import type { Estimate } from '../counting/estimate.ts';
import { figure } from '../english/words.ts';
import type { Remainder } from '../guidance/suggest.ts';

/** Such as "4" or "at least 200". A suggestion is known to leave one, so that much tells nothing. */
export function remainderWords({ solutions, exact }: Remainder): string {
  if (exact) return `leaves ${figure(solutions)}`;
  return solutions > 1 ? `leaves at least ${figure(solutions)}` : 'count unknown';
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Such as "6.7 × 10²¹ ± 4%". */
export function estimateWords({ solutions, margin }: Estimate): string {
  const [mantissa, exponent] = solutions.toExponential(1).split('e+');
  const power = exponent?.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  const size = solutions < 1e9 ? figure(Number(solutions.toPrecision(2))) : `${mantissa} × 10${power}`;
  return `${size} ± ${Math.max(1, Math.ceil(100 * margin))}%`;
}
