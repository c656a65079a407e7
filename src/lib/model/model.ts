import { Attributions } from '../engine/attributions.ts';
import { lowestBit } from '../engine/bits.ts';
import { checkDeadline } from '../engine/deadline.ts';
import { FALSE, type Literal, not } from '../engine/literal.ts';
import { Problem } from '../engine/problem.ts';
import type { Pruner } from '../engine/pruner.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { allDigits, type Digits } from './digits.ts';
import { CELLS, type Origin, originsOf, type Sourced } from './origin.ts';
import type { RelatedPair } from './pairs.ts';
import { Pointing } from './pointing.ts';
import { Questions } from './questions.ts';
import { Demands } from './recorded-demands.ts';
import { Sight } from './sight.ts';
import type { TileDemands } from './tile-demands.ts';

/** Something that gathers what several clues say, and speaks once it has heard them all. */
export interface Collector {
  finish(): void;
}

export interface Group extends Sourced {
  readonly cells: readonly Cell[];
}

/**
 * What rules write their demands to. A cell's digit is the engine's variable of the same number, so a pruner
 * watches cells and reads `store.live[cell]` as a mask of digits.
 */
export class Model {
  readonly grid: Grid;
  /** Boxes or irregular regions. */
  readonly regions: readonly (readonly Cell[])[];
  readonly size: number;
  readonly problem = new Problem();
  /** The origin of everything in the problem. */
  readonly origins = new Attributions<Origin>(this.problem, CELLS);
  /** What each cell may hold, as far as `allow` has been told. */
  readonly allowed: Int32Array;
  /** Every group of cells in which no digit repeats. Those of `size` cells are houses. */
  readonly distinctGroups: Group[] = [];
  /** The pairs that were said to differ one by one. */
  readonly distinctPairs: Group[] = [];
  /** Every test of two cells' digits. */
  readonly relatedPairs: RelatedPair[] = [];
  /** The cells that have been said to differ, so far. */
  readonly sight: Sight;
  readonly pointing: Pointing;
  readonly tiles: Demands & TileDemands;
  /** What rules have asked of the hidden layers. */
  readonly questions = new Questions(this.problem, this);
  private readonly collectors = new Map<unknown, Collector>();

  constructor(grid: Grid, regions: Model['regions']) {
    this.grid = grid;
    this.regions = regions;
    this.size = grid.size;
    this.allowed = new Int32Array(this.grid.cells.length).fill(allDigits(this.size));
    this.sight = new Sight(this.grid.cells.length);
    this.pointing = new Pointing(this.grid.cells, this.sight);
    this.tiles = new Demands(this);
    this.grid.cells.forEach(() => this.problem.variable(this.size));
  }

  /** The origin of what is being written just now. */
  get origin(): Origin {
    return this.origins.current;
  }

  /** Whatever `write` tells the model has this origin. */
  from<Result>(origin: Origin, write: () => Result): Result {
    checkDeadline();
    const outer = this.origin;
    this.origins.begin(origin);
    const result = write();
    this.origins.begin(outer);
    return result;
  }

  /** The literal that a cell holds a digit. */
  holds(cell: Cell, digit: number): Literal {
    return this.problem.is(cell, digit - 1);
  }

  allow(cell: Cell, digits: Digits): void {
    for (let lost = this.allowed[cell] & ~digits; lost; lost &= lost - 1) {
      this.problem.require(not(this.problem.is(cell, lowestBit(lost))));
    }
    this.allowed[cell] &= digits;
  }

  /** No digit repeats in these cells, which must all differ. */
  distinct(cells: readonly Cell[]): void {
    const { problem, size, pointing } = this;
    this.distinctGroups.push({ cells, origin: this.origin });
    if (cells.length > size) return problem.require(FALSE);
    if (!this.sight.join(cells) && cells.length < size) return;
    const places = cells.slice();
    for (let digit = 1; digit <= size; digit++) {
      for (let at = 0; at < cells.length; at++) places[at] = this.holds(cells[at], digit);
      if (cells.length === size) pointing.add(problem.exactlyOne(places), cells, digit);
      else problem.atMostOne(places);
    }
  }

  /** Two cells hold different digits. Unlike `distinct`, it makes no group of them. */
  differ(a: Cell, b: Cell): void {
    const cells = [a, b];
    if (!this.sight.join(cells)) return;
    this.distinctPairs.push({ cells, origin: this.origin });
    for (let digit = 1; digit <= this.size; digit++) {
      this.problem.imply(this.holds(a, digit), not(this.holds(b, digit)));
    }
  }

  prune(pruner: Pruner): void {
    checkDeadline();
    this.problem.prune(pruner);
  }

  /** This model's one collector of a class, made on first use. */
  collector<C extends Collector>(kind: new (model: Model) => C): C {
    if (!this.collectors.has(kind)) this.collectors.set(kind, new kind(this));
    return this.collectors.get(kind) as C;
  }

  /** Lets each collector speak. One that is called on after it has spoken is made anew, and speaks again. */
  finish(): void {
    for (const [kind, collector] of this.collectors) {
      this.collectors.delete(kind);
      collector.finish();
    }
  }

  /** Last of all, since whether pointing pays depends on what else there is. */
  startPointing(): void {
    // With nothing but rows, columns and boxes, a conflict costs less than the pointing that would avoid it.
    const { problem, distinctGroups, size } = this;
    if (problem.pruners.length || problem.implications.length || distinctGroups.length > 3 * size) {
      this.from([distinctGroups, this.distinctPairs].map(originsOf), () => this.pointing.joinIn(problem));
    }
  }
}
