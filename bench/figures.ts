/** The value below which this share of the others lie, between two neighbours if need be. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (place % 1) * (sorted[Math.ceil(place)] - below);
}

export const median = (runs: number, measure: (run: number) => number): number =>
  quantile(
    Array.from({ length: runs }, (_, run) => measure(run)),
    0.5,
  );

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function printFigure(what: string, value: number, unit: string): void {
  console.log(`${what.padEnd(68)}${value.toFixed(unit === '×' ? 2 : 1).padStart(10)} ${unit}`);
}
