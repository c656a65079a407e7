import type { Model } from '../model.ts';
import { RunningSum } from './running-sum.ts';
import { houseSums, isPlain, type Sum } from './sum.ts';

/** A leftover is kept if it is short, or if it is not too long and its total is far from the mean. */
const SHORT = 6;
const LONG = 14;
const SURPRISING = 4;

/**
 * Innies and outies. Houses have a known total, so adding up some of them and taking away the clues' sums leaves
 * a sum over the cells that stick in or out. It follows from the rules, and only adds speed.
 */
export function leftovers(model: Model, sums: readonly Sum[], surpriseOf: (sum: Sum) => number): Sum[] {
  const { grid, size, distinctGroups } = model;
  const houses = houseSums(distinctGroups, size);
  const running = new RunningSum(grid.cells);
  const found = new Map<string, Sum>();
  const keepIfTelling = (): void => {
    if (running.length === 0 || running.length > LONG) return;
    const sum = running.toSum();
    if (running.length <= SHORT || surpriseOf(sum) >= SURPRISING)
      found.set(String.fromCharCode(...sum.cells), sum);
  };

  const inSums = grid.cells.map(() => false);
  for (const { cells } of sums) for (const cell of cells) inSums[cell] = true;
  const bareCells = houses.map(({ cells }) =>
    cells.reduce((count, cell) => count + (inSums[cell] ? 0 : 1), 0),
  );

  // Each house, and each band of rows or of columns, less the sums that lie mostly inside it. The rows
  // come first among the houses, and then the columns.
  for (let first = 0; first < houses.length; first++) {
    const end = first < size ? size : first < 2 * size ? 2 * size : first + 1;
    for (let last = first, bare = 0; last < end && (bare += bareCells[last]) <= SHORT; last++) {
      running.clear();
      for (let house = first; house <= last; house++) running.add(houses[house], 1);
      if (running.shortenBy(sums)) keepIfTelling();
    }
  }

  // The sums that run through a house, less the houses that they mostly cover.
  const pieces = [...sums.filter(isPlain), ...houses.slice(2 * size)];
  houses.forEach((house, at) => {
    if (bareCells[at] > size / 2) return;
    running.clear();
    for (const piece of pieces) {
      const runsThrough = piece !== house && piece.cells.some((cell) => house.cells.includes(cell));
      if (runsThrough && !running.overlaps(piece)) running.add(piece, 1);
    }
    if (running.takeAwayBest(houses)) keepIfTelling();
  });
  for (const { cells } of sums) found.delete(String.fromCharCode(...cells.toSorted((a, b) => a - b)));
  return [...found.values()];
}
