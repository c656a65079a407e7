/** How many letters must be added, dropped, changed or swapped to make one word the other. */
function distance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, row) => [row]);
  for (let column = 1; column <= b.length; column++) {
    table[0][column] = column;
    for (let row = 1; row <= a.length; row++) {
      const isSwapped = row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      table[row][column] = Math.min(
        table[row - 1][column] + 1,
        table[row][column - 1] + 1,
        table[row - 1][column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1),
        isSwapped ? table[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return table[a.length][b.length];
}

/** The name that a misspelt one was probably meant to be. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const distances = names.map((name) => distance(written.toLowerCase(), name.toLowerCase()));
  const least = Math.min(...distances);
  return least <= written.length / 3 ? names[distances.indexOf(least)] : undefined;
}
