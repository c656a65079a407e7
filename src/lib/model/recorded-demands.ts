import type { Literal } from '../engine/literal.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Origin, Sourced } from './origin.ts';
import type {
  DigitPairTest,
  DigitSetTest,
  EdgeLogic,
  Quota,
  TileCases,
  TileDemands,
  TileFilter,
  TileTruth,
} from './tile-demands.ts';

export interface CellDemand extends Sourced {
  readonly cell: Cell;
}

export interface PairDemand extends Sourced {
  readonly a: Cell;
  readonly b: Cell;
}

export interface Limit extends Sourced {
  readonly cells: readonly Cell[];
  readonly least: number;
  readonly most: number;
}

export interface EdgeDemand extends PairDemand {
  readonly inside: DigitPairTest;
  readonly across: DigitPairTest;
}

export interface FilterDemand extends Sourced {
  readonly filter: TileFilter;
  readonly at?: Cell;
}

/** Takes down what the rules demand of the tiling, for the tile layer to build on once all have spoken. */
export class Demands implements TileDemands {
  readonly covered: CellDemand[] = [];
  readonly togetherPairs: PairDemand[] = [];
  readonly apartPairs: PairDemand[] = [];
  readonly limits: Limit[] = [];
  readonly edges: EdgeDemand[] = [];
  readonly filters: FilterDemand[] = [];
  /** Filters that hold only while a literal is true. A tile method may ignore them. */
  readonly switchedFilters: (FilterDemand & { readonly when: Literal })[] = [];
  readonly quotas: (Quota & Sourced)[] = [];
  readonly digitSetTests: (Sourced & { readonly test: DigitSetTest; readonly at?: Cell })[] = [];
  readonly edgeLogic: (Sourced & { readonly write: EdgeLogic })[] = [];
  readonly truths: (Sourced & { readonly truth: TileTruth })[] = [];
  readonly sizeDigitCells = new Map<Cell, Origin>();
  /** The origin of the rule that no digit repeats in a tile, if there is one. */
  distinctDigits: Origin | undefined;
  /** Likewise of the rule that tiles of one size do not touch. */
  touchingSizesDiffer: Origin | undefined;
  /** And of the rule that no two tiles share an edge. */
  tilesApart: Origin | undefined;
  cases: (Sourced & { readonly split: TileCases }) | undefined;
  /** Knows whose turn it is to speak. */
  private readonly speaker: Sourced;

  constructor(speaker: Sourced) {
    this.speaker = speaker;
  }

  get repeatsAllowed(): boolean {
    return !this.distinctDigits;
  }

  cover(cell: Cell): void {
    this.covered.push({ origin: this.speaker.origin, cell });
  }

  together(a: Cell, b: Cell): void {
    this.cover(a);
    this.cover(b);
    this.togetherPairs.push({ origin: this.speaker.origin, a, b });
  }

  apart(a: Cell, b: Cell): void {
    this.apartPairs.push({ origin: this.speaker.origin, a, b });
  }

  limit(cells: readonly Cell[], least: number, most: number): void {
    this.limits.push({ origin: this.speaker.origin, cells, least, most });
  }

  noRepeats(): void {
    this.distinctDigits ??= this.speaker.origin;
  }

  separateEqualSizes(): void {
    this.touchingSizesDiffer ??= this.speaker.origin;
  }

  edge(a: Cell, b: Cell, inside: DigitPairTest, across: DigitPairTest): void {
    this.edges.push({ origin: this.speaker.origin, a: Math.min(a, b), b: Math.max(a, b), inside, across });
  }

  filter(filter: TileFilter, at?: Cell): void {
    this.filters.push({ origin: this.speaker.origin, filter, at });
  }

  quota(quota: Quota): void {
    this.quotas.push({ ...quota, origin: this.speaker.origin });
  }

  hintDigitSet(test: DigitSetTest, at?: Cell): void {
    this.digitSetTests.push({ origin: this.speaker.origin, test, at });
  }

  hintSizeDigit(cell: Cell): void {
    this.sizeDigitCells.set(cell, this.speaker.origin);
  }

  hintTilesApart(): void {
    this.tilesApart ??= this.speaker.origin;
  }

  hintEdgeLogic(write: EdgeLogic): void {
    this.edgeLogic.push({ origin: this.speaker.origin, write });
  }

  hintTruth(truth: TileTruth): void {
    this.truths.push({ origin: this.speaker.origin, truth });
  }

  hintCases(split: TileCases): void {
    this.cases ??= { origin: this.speaker.origin, split };
  }
}
