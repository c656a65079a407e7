import type { Cell } from '../../puzzle/grid.ts';
import type { Origin } from '../origin.ts';
import type { Sum } from './sum.ts';

/** A sum of sums, as a weight for every cell of the grid. */
export class RunningSum {
  /** The sum of the weights, signs aside. */
  length = 0;
  private total = 0;
  private origins: Origin[] = [];
  private readonly cells: readonly Cell[];
  private readonly weights: Int32Array;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    this.weights = new Int32Array(cells.length);
  }

  clear(): void {
    this.weights.fill(0);
    this.length = this.total = 0;
    this.origins = [];
  }

  overlaps({ cells }: Sum): boolean {
    return cells.some((cell) => this.weights[cell] !== 0);
  }

  add(sum: Sum, sign: number): void {
    this.length += this.growthBy(sum, sign);
    this.total += sign * sum.total;
    this.origins.push(sum.origin);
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
    return {
      origin: [...this.origins],
      cells,
      weights: cells.map((cell) => sign * weights[cell]),
      total: (sign * this.total) | 0,
    };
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
