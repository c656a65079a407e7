import type { Cell } from '../../puzzle/grid.ts';
import type { DigitPairTest, DigitSetTest, Quota, TileCases, TileDemands, TileFilter } from './demands.ts';

export interface Limit {
  readonly cells: readonly Cell[];
  readonly least: number;
  readonly most: number;
}

export interface EdgeDemand {
  readonly a: Cell;
  readonly b: Cell;
  readonly inside: DigitPairTest;
  readonly across: DigitPairTest;
}

/** Takes down what the rules demand of the tiling, for the tile layer to build on once all have spoken. */
export class Demands implements TileDemands {
  readonly covered: Cell[] = [];
  readonly togetherPairs: (readonly [Cell, Cell])[] = [];
  readonly apartPairs: (readonly [Cell, Cell])[] = [];
  readonly limits: Limit[] = [];
  readonly edges: EdgeDemand[] = [];
  readonly filters: { readonly filter: TileFilter; readonly at?: Cell }[] = [];
  readonly quotas: Quota[] = [];
  readonly digitSetTests: { readonly test: DigitSetTest; readonly at?: Cell }[] = [];
  readonly sizeDigitCells = new Set<Cell>();
  repeatsAllowed = true;
  touchingSizesDiffer = false;
  cases: TileCases | undefined;

  cover(cell: Cell): void {
    this.covered.push(cell);
  }

  together(a: Cell, b: Cell): void {
    this.covered.push(a, b);
    this.togetherPairs.push([a, b]);
  }

  apart(a: Cell, b: Cell): void {
    this.apartPairs.push([a, b]);
  }

  limit(cells: readonly Cell[], least: number, most: number): void {
    this.limits.push({ cells, least, most });
  }

  noRepeats(): void {
    this.repeatsAllowed = false;
  }

  separateEqualSizes(): void {
    this.touchingSizesDiffer = true;
  }

  edge(a: Cell, b: Cell, inside: DigitPairTest, across: DigitPairTest): void {
    this.edges.push({ a: Math.min(a, b), b: Math.max(a, b), inside, across });
  }

  filter(filter: TileFilter, at?: Cell): void {
    this.filters.push({ filter, at });
  }

  quota(quota: Quota): void {
    this.quotas.push(quota);
  }

  hintDigitSet(test: DigitSetTest, at?: Cell): void {
    this.digitSetTests.push({ test, at });
  }

  hintSizeDigit(cell: Cell): void {
    this.sizeDigitCells.add(cell);
  }

  hintCases(cases: TileCases): void {
    this.cases ??= cases;
  }
}
