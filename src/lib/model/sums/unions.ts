import { isPlain, type Sum } from './sum.ts';

/** Shorter sums are cages, which their digit sets serve better. */
const FEWEST_CELLS = 5;
const LEAST_GAIN = 0.3;
/** Each round tries every pair. */
const MOST_SUMS = 32;

/**
 * Sums that follow from adding up the clues' own. Two high sums through the same regions compete for the high
 * digits, which neither knows alone. Their union does, and is worth having if it is more surprising than they are.
 */
export function unions(sums: readonly Sum[], surpriseOf: (sum: Sum) => number): Sum[] {
  const rate = (sum: Sum): { sum: Sum; surprise: number } => ({ sum, surprise: surpriseOf(sum) });
  let open = sums
    .filter((sum) => sum.cells.length >= FEWEST_CELLS && isPlain(sum))
    .slice(0, MOST_SUMS)
    .map(rate);
  const found: Sum[] = [];
  for (;;) {
    let best: readonly Sum[] | undefined;
    let bestGain = LEAST_GAIN;
    open.forEach(({ sum: a, surprise }, at) => {
      for (const { sum: b, surprise: other } of open.slice(0, at)) {
        if (a.cells.some((cell) => b.cells.includes(cell))) continue;
        const union = {
          origin: [a.origin, b.origin],
          cells: a.cells.concat(b.cells),
          weights: a.weights.concat(b.weights),
          total: a.total + b.total,
        };
        const gain = surpriseOf(union) - surprise - other;
        if (gain > bestGain) [best, bestGain] = [[union, a, b], gain];
      }
    });
    if (!best) return found;
    const [union, ...parts] = best;
    open = [...open.filter(({ sum }) => !parts.includes(sum)), rate(union)];
    found.push(union);
  }
}
