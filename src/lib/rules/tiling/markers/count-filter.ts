import type { TileFilter } from '../../../model/tile-demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { BoardView } from '../../core/kind.ts';
import { markerRuleFilters } from '../digit-rules/scope.ts';
import { MEANINGS, readingOf } from '../meanings/index.ts';
import type { Reading } from '../meanings/meaning.ts';
import { type CountRule, markedCells } from './places.ts';

function flagsOf(cells: readonly Cell[], grid: Grid): Uint8Array {
  const flags = new Uint8Array(grid.cells.length);
  for (const cell of cells) flags[cell] = 1;
  return flags;
}

/** One kind of marker, and what the tile at hand has and could have of it. */
class Supply {
  /** Those on the tile, and those that the search for a way to meet the counts has added so far. */
  held = 0;
  /** How many more the tile could take. */
  room = 0;
  /** The tile's digits if it takes one more. */
  readonly digits: Int32Array;
  readonly marker: Marker;
  private readonly reading: Reading;
  private readonly grid: Grid;
  private readonly marked: Uint8Array;
  private readonly rules: readonly TileFilter[];

  constructor(marker: Marker, tiling: Tiling, { grid, clues }: BoardView) {
    this.marker = marker;
    this.reading = readingOf(marker);
    this.grid = grid;
    this.digits = new Int32Array(grid.cells.length);
    this.marked = flagsOf(markedCells(clues, marker.kind), grid);
    this.rules = markerRuleFilters(tiling, marker.kind, grid);
  }

  count({ cells }: Tile): void {
    this.held = this.room = 0;
    for (const cell of cells) this.held += this.marked[cell];
  }

  findRoom(tile: Tile, digits: Int32Array, undecided: Uint8Array): void {
    for (const cell of tile.cells) this.digits[cell] = digits[cell];
    for (const rule of this.rules) if (!rule(tile, this.digits)) return;
    if (MEANINGS[this.marker.gives].point?.(tile, this.grid)?.some((cell) => !undecided[cell])) return;
    let place = 0;
    let under = 0;
    for (const cell of tile.cells) {
      if (!undecided[cell] || this.marked[cell] || (this.marker.first && cell !== tile.cells[0])) continue;
      const allowed = this.reading.digitsUnder(tile, cell, this.digits, this.grid);
      if (!allowed) continue;
      this.room++;
      place = cell;
      under = allowed;
    }
    if (this.room === 1) this.digits[place] = under;
  }
}

interface Count {
  readonly supplies: readonly Supply[];
  readonly least: number;
  readonly most: number;
}

function heldFor({ supplies }: Count): number {
  let held = 0;
  for (const supply of supplies) held += supply.held;
  return held;
}

/** Whether adding markers can meet every count. Leaves the supplies as it found them. */
function canMeet(counts: readonly Count[]): boolean {
  let next: Supply | undefined;
  for (const count of counts) {
    const held = heldFor(count);
    if (held > count.most) return false;
    if (held >= count.least) continue;
    let room = 0;
    for (const supply of count.supplies) {
      room += supply.room;
      if (supply.room) next = supply;
    }
    if (held + room < count.least) return false;
  }
  if (!next) return true;

  // Either the tile takes one more of this kind, or it takes no more of it.
  const { room } = next;
  next.held++;
  next.room--;
  let met = canMeet(counts);
  next.held--;
  next.room = 0;
  met ||= canMeet(counts);
  next.room = room;
  return met;
}

/** Passes a tile if its undecided cells could be given markers so that it meets these counts. */
export function countFilter(
  rules: readonly CountRule[],
  tiling: Tiling,
  board: BoardView,
  undecidedCells: readonly Cell[],
): TileFilter {
  const undecided = flagsOf(undecidedCells, board.grid);
  const supplies = (tiling.markers ?? []).map((marker) => new Supply(marker, tiling, board));
  const counts = rules.map(({ markers, least = 0, most = Infinity }): Count => {
    return { supplies: supplies.filter(({ marker }) => markers.includes(marker.kind)), least, most };
  });

  return (tile, digits) => {
    for (const supply of supplies) supply.count(tile);
    for (const count of counts) {
      if (heldFor(count) >= count.least) continue;
      for (const supply of count.supplies) if (!supply.room) supply.findRoom(tile, digits, undecided);
      // One of these markers must come, so a digit that suits none of them can go.
      for (const cell of tile.cells) {
        let suitable = 0;
        for (const supply of count.supplies) if (supply.room) suitable |= supply.digits[cell];
        if (!(digits[cell] &= suitable)) return false;
      }
    }
    return canMeet(counts);
  };
}
