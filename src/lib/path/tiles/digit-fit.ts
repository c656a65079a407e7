import { atMostOneBit, countBits, lowestBit } from '../../engine/bits.ts';
import type { Digits } from '../../model/digits.ts';
import type { Sourced } from '../../model/origin.ts';
import type { FilterDemand } from '../../model/recorded-demands.ts';
import { ScratchTile } from '../../model/tiling/scratch-tile.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { keepToSets } from '../../model/sets/keep-to-sets.ts';
import type { Masks } from '../core/knowledge.ts';
import { partnersUnder } from './edges.ts';
import { TileUnknowns } from './unknowns.ts';

/** Which of the demands on a tile's digits are to be heeded. */
export type Heeded = (demand: Sourced) => boolean;

/** Tries a tile on the digits that its cells may still hold, by all that the rules and clues say of tiles. */
export class DigitFit {
  /** The tile being tried, and by cell, what its digits are narrowed to. */
  readonly tile: ScratchTile;
  readonly digits: Int32Array;
  private readonly tiling: TileUnknowns;
  private readonly everywhere: readonly FilterDemand[];
  private readonly local: readonly FilterDemand[][];
  /** By edge number, and by a mask of its tests that are not heeded, what `partnersUnder` gives inside a tile. */
  private readonly partners: readonly (readonly Digits[])[][];

  constructor(tiling: TileUnknowns) {
    const { grid, demands, frame, tests } = tiling;
    this.tiling = tiling;
    this.tile = new ScratchTile(frame);
    this.digits = new Int32Array(grid.cells.length);
    this.everywhere = demands.filters.filter(({ at }) => at === undefined);
    this.local = grid.cells.map((cell) => demands.filters.filter(({ at }) => at === cell));
    this.partners = tests.map(() => []);
  }

  /** Adds a test of the tiles on one cell, before any is tried. */
  heed(demand: FilterDemand): void {
    this.local[demand.at as Cell].push(demand);
  }

  load(cells: readonly Cell[], masks: Masks): this {
    this.tile.fill(cells, 0, cells.length);
    for (let at = 0; at < cells.length; at++) this.digits[cells[at]] = masks[cells[at]];
    return this;
  }

  /** The demands that bear on some cells as a tile. */
  demandsOn(cells: readonly Cell[]): Sourced[] {
    const { grid, tests } = this.tiling;
    const inside = cells.flatMap((a) =>
      grid.neighbours[a].flatMap((b) => (a < b && cells.includes(b) ? tests[grid.edgeBetween(a, b)] : [])),
    );
    return [...this.everywhere, ...cells.flatMap((cell) => this.local[cell]), ...inside];
  }

  /** False if the tile cannot stand. */
  narrow(heeds?: Heeded): boolean {
    const { digits } = this;
    const { cells } = this.tile;
    for (let before = -1, total = 0; total !== before;) {
      before = total;
      if (!this.passFilters(heeds) || !this.passEdges(heeds) || !this.keepApart()) return false;
      total = 0;
      for (let at = 0; at < cells.length; at++) total += digits[cells[at]];
    }
    return true;
  }

  /** The digits of each way in which the tile can stand, cell by cell, if a rule lists ways. */
  cases(heeds?: Heeded): number[] | undefined {
    const { tile, digits } = this;
    const split = this.tiling.demands.cases?.split;
    const found: number[] = [];
    split?.(tile, digits, () => {
      if (tile.cells.every((cell) => digits[cell]) && this.narrow(heeds))
        for (const cell of tile.cells) found.push(digits[cell]);
    });
    return split && found;
  }

  /** Narrows the digits to what some case leaves. False if none fits them. */
  keepToCases(cases: readonly number[]): boolean {
    const { digits } = this;
    const { cells } = this.tile;
    const union = cells.map(() => 0);
    for (let start = 0; start < cases.length; start += cells.length) {
      let at = 0;
      while (at < cells.length && cases[start + at] & digits[cells[at]]) at++;
      if (at === cells.length) for (at = 0; at < cells.length; at++) union[at] |= cases[start + at];
    }
    for (let at = 0; at < cells.length; at++) digits[cells[at]] &= union[at];
    return union[0] !== 0;
  }

  private passFilters(heeds?: Heeded): boolean {
    const { tile, digits, local } = this;
    const passes = (demand: FilterDemand): boolean =>
      (heeds && !heeds(demand)) || demand.filter(tile, digits);
    for (let at = 0; at < tile.cells.length; at++) if (!local[tile.cells[at]].every(passes)) return false;
    return this.everywhere.every(passes) && tile.cells.every((cell) => digits[cell] !== 0);
  }

  private passEdges(heeds?: Heeded): boolean {
    const { tile, digits } = this;
    const { grid, tests, demands } = this.tiling;
    for (const a of demands.edges.length ? tile.cells : []) {
      for (const b of grid.neighbours[a]) {
        if (b < a || !tile.has(b)) continue;
        const edge = grid.edgeBetween(a, b);
        if (!tests[edge].length) continue;
        const partners = this.partnersAt(edge, heeds);
        let reached = 0;
        for (let rest = digits[a]; rest; rest &= rest - 1) {
          const others = partners[lowestBit(rest)] & digits[b];
          if (!others) digits[a] ^= rest & -rest;
          reached |= others;
        }
        if (!(digits[b] = reached)) return false;
      }
    }
    return true;
  }

  private partnersAt(edge: number, heeds?: Heeded): readonly Digits[] {
    const tests = this.tiling.tests[edge];
    let ignored = 0;
    if (heeds) for (let at = 0; at < tests.length; at++) if (!heeds(tests[at])) ignored += 2 ** at;
    return (this.partners[edge][ignored] ??= partnersUnder(
      heeds ? tests.filter(heeds) : tests,
      'inside',
      this.tiling.grid.size,
    ));
  }

  /** A settled digit leaves the cells of the tile that may not repeat it. */
  private keepApart(): boolean {
    const { digits } = this;
    const { cells } = this.tile;
    const { repeatsAllowed } = this.tiling.demands;
    const { sight } = this.tiling.context.model;
    let anywhere = 0;
    for (const cell of cells) {
      anywhere |= digits[cell];
      if (!atMostOneBit(digits[cell])) continue;
      for (const other of cells) {
        if (
          other !== cell &&
          (!repeatsAllowed || sight.sees(cell, other)) &&
          !(digits[other] &= ~digits[cell])
        )
          return false;
      }
    }
    if (repeatsAllowed || countBits(anywhere) > cells.length) return true;
    return keepToSets(cells, digits, countBits(anywhere) === cells.length ? [anywhere] : []);
  }
}
