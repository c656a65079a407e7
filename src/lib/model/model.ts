import { lowestBit } from '../engine/bits.ts';
import { type Literal, not } from '../engine/literal.ts';
import { Problem } from '../engine/problem.ts';
import type { Pruner } from '../engine/pruner.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import { allDigits, digitBit, type Digits } from './digits.ts';
import type { TileDemands } from './tiling/demands.ts';
import { Demands } from './tiling/recorded-demands.ts';

/** Something that gathers what several clues say, and speaks once it has heard them all. */
export interface Collector {
  finish(): void;
}

const pairKey = (a: Cell, b: Cell): number => (Math.min(a, b) << 8) | Math.max(a, b);

/**
 * What rules write their demands to. A cell's digit is the engine's variable of the same number, so a pruner
 * watches cells and reads `store.live[cell]` as a mask of digits.
 */
export class Model {
  readonly board: Board;
  readonly grid: Grid;
  readonly size: number;
  readonly problem = new Problem();
  /** What each cell may hold, as far as `allow` has been told. */
  readonly allowed: Int32Array;
  /** Every group of cells in which no digit repeats. Those of `size` cells are houses. */
  readonly distinctGroups: (readonly Cell[])[] = [];
  readonly tiles: Demands & TileDemands;
  /** For each cell, a bit for each of the `distinctGroups` that it is in, 32 to a word. */
  private readonly memberships: number[][] = [];
  /** Pairs that differ outside any group, by `pairKey`. */
  private readonly differing = new Set<number>();
  private readonly collectors = new Map<unknown, Collector>();

  constructor(board: Board) {
    this.board = board;
    this.grid = board.grid;
    this.size = board.size;
    this.allowed = new Int32Array(this.grid.cells.length).fill(allDigits(this.size));
    this.tiles = new Demands();
    this.grid.cells.forEach(() => this.problem.variable(this.size));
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
    const group = this.distinctGroups.push(cells) - 1;
    const word = (this.memberships[group >> 5] ??= this.grid.cells.map(() => 0));
    // The groups that hold all these cells. With one of them, nothing is left to say.
    const isNew =
      cells.length > 1 && !this.memberships.some((bits) => cells.reduce((all, cell) => all & bits[cell], -1));
    for (const cell of cells) word[cell] |= 1 << group;
    if (!isNew) return;
    const places = cells.map(() => 0);
    for (let digit = 1; digit <= this.size; digit++) {
      for (let at = 0; at < cells.length; at++) places[at] = this.holds(cells[at], digit);
      if (cells.length === this.size) this.problem.exactlyOne(places);
      else this.problem.atMostOne(places);
    }
    if (cells.length > this.size) this.problem.clause([]);
  }

  /** Two cells hold different digits. */
  differ(a: Cell, b: Cell): void {
    if (this.sees(a, b)) return;
    this.differing.add(pairKey(a, b));
    for (let digit = 1; digit <= this.size; digit++)
      this.problem.imply(this.holds(a, digit), not(this.holds(b, digit)));
  }

  /** Whether two cells have been said to differ, so far. A cell does not see itself. */
  sees(a: Cell, b: Cell): boolean {
    const { memberships, differing } = this;
    for (let word = 0; word < memberships.length; word++)
      if (memberships[word][a] & memberships[word][b]) return a !== b;
    return differing.size > 0 && differing.has(pairKey(a, b));
  }

  /** The cells that see every one of these. */
  seenByAll(cells: readonly Cell[]): Cell[] {
    return this.grid.cells.filter((other) => cells.every((cell) => this.sees(cell, other)));
  }

  /** One of the cells is known to hold the digit, so none that sees them all does. */
  barWhereAllSeen(cells: readonly Cell[], digit: number): void {
    for (const other of this.seenByAll(cells)) this.allow(other, ~digitBit(digit));
  }

  prune(pruner: Pruner): void {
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
}
