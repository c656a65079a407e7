import type { Cell } from '../../puzzle/grid.ts';
import type { Model } from '../model.ts';
import { isPlain, type Sum } from './sum.ts';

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
  const ones = grid.rows.map(() => 1);
  const houses = distinctGroups
    .filter((cells) => cells.length === size)
    .map((cells): Sum => ({ cells, weights: ones, total: (size * (size + 1)) / 2 }));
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

  // Each house, and each band of rows or of columns, less the sums that lie mostly inside it.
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

/** A sum of sums, as a weight for every cell of the grid. */
class RunningSum {
  /** The sum of the weights, signs aside. */
  length = 0;
  private total = 0;
  private readonly cells: readonly Cell[];
  private readonly weights: Int32Array;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    this.weights = new Int32Array(cells.length);
  }

  clear(): void {
    this.weights.fill(0);
    this.length = this.total = 0;
  }

  overlaps({ cells }: Sum): boolean {
    return cells.some((cell) => this.weights[cell] !== 0);
  }

  add(sum: Sum, sign: number): void {
    this.length += this.growthBy(sum, sign);
    this.total += sign * sum.total;
    for (let at = 0; at < sum.cells.length; at++) this.weights[sum.cells[at]] += sign * sum.weights[at];
  }

  /** Adds or takes away each sum that makes this one shorter. False if none does. */
  shortenBy(sums: readonly Sum[]): boolean {
    const before = this.length;
    for (const sum of sums) {
      if (this.growthBy(sum, -1) < 0) this.add(sum, -1);
      else if (this.growthBy(sum, 1) < 0) this.add(sum, 1);
    }
    return this.length < before;
  }

  /** Takes away whichever sum shortens this one most, for as long as any does. False if none does. */
  takeAwayBest(sums: readonly Sum[]): boolean {
    const before = this.length;
    for (let useful = sums; useful.length;) {
      const growths = useful.map((sum) => this.growthBy(sum, -1));
      const least = Math.min(...growths);
      if (least < 0) this.add(useful[growths.indexOf(least)], -1);
      useful = useful.filter((_, at) => growths[at] < 0);
    }
    return this.length < before;
  }

  /** Turned round, if need be, so that most weights are positive. */
  toSum(): Sum {
    const { weights } = this;
    const cells = this.cells.filter((cell) => weights[cell] !== 0);
    const sign = cells.reduce((all, cell) => all + weights[cell], 0) < 0 ? -1 : 1;
    return { cells, weights: cells.map((cell) => sign * weights[cell]), total: (sign * this.total) | 0 };
  }

  private growthBy({ cells, weights }: Sum, sign: number): number {
    let growth = 0;
    for (let at = 0; at < cells.length; at++) {
      const weight = this.weights[cells[at]];
      growth += Math.abs(weight + sign * weights[at]) - Math.abs(weight);
    }
    return growth;
  }
}
