/** The value below which this share of the others lie, between two neighbours if need be. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (place % 1) * (sorted[Math.ceil(place)] - below);
}

export function printFigure(what: string, value: number, unit: string): void {
  console.log(`${what.padEnd(68)}${value.toFixed(unit === '×' ? 2 : 1).padStart(10)} ${unit}`);
}
