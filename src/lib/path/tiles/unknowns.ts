import { digitBit, type Digits, greatestDigit, listDigits } from '../../model/digits.ts';
import { type Origin, originsOf, type Source } from '../../model/origin.ts';
import { Demands, type EdgeDemand } from '../../model/recorded-demands.ts';
import { Frame, type TileSpace } from '../../model/tiling/frame.ts';
import { type Cell, Grid } from '../../puzzle/grid.ts';
import { NO_TILE } from '../../puzzle/puzzle.ts';
import { MAX_TILE_SIZE } from '../../puzzle/ruleset.ts';
import { areJoined } from '../../rules/tiling/common/solved-tile.ts';
import { Context } from '../core/context.ts';
import type { Masks, Unknown } from '../core/knowledge.ts';
import { addFact, noting } from '../core/step.ts';

/** The values of an edge's unknown, and of the one that says whether a cell is in a tile. */
export const BORDER = 1;
export const JOIN = 2;
export const BARE = 1;
export const COVERED = 2;

/** A tile's size in the manner of a digit. All sizes past `MAX_TILE_SIZE` share one bit. */
export const sizeBit = (cells: number): Digits => digitBit(Math.min(cells, MAX_TILE_SIZE + 1));

/** A cell that does not touch another, and the unknown that says whether they share a tile. It has an edge's values. */
export interface Pair {
  readonly cell: Cell;
  readonly unknown: Unknown;
}

/** A tiling as the path sees it: its unknowns, and what the rules demand of it, sorted by place. */
export class TileUnknowns {
  readonly context: Context;
  readonly grid: Grid;
  readonly frame: Frame;
  readonly demands: Demands;
  readonly origin: Origin;
  /** By edge number. */
  readonly edges: readonly Unknown[];
  /** The same by cell, towards each of its neighbours. */
  readonly sides: readonly (readonly Unknown[])[];
  readonly covers: readonly Unknown[];
  /** The sizes that the catalogue allows, each as its `sizeBit`. */
  readonly sizes: Digits;
  /** By cell, an unknown that is its tile's size: a marker's digit, or one of its own where touching sizes must differ. */
  readonly sizeOf: readonly (Unknown | undefined)[];
  /** By cell, those that a clue puts in its tile without their being neighbours. */
  readonly links: readonly (readonly { readonly cell: Cell; readonly origin: Origin }[])[];
  /** By cell, the distant ones that some clue asks about. */
  readonly pairs: readonly Pair[][];
  /** By cell, the clues that stand there and speak of its tile. */
  readonly markers: readonly (readonly Origin[])[];
  /** By edge number, what its digits must pass. */
  readonly tests: readonly (readonly EdgeDemand[])[];

  constructor(context: Context, space: TileSpace) {
    const { board, grid, model, knowledge } = context;
    const demands = model.tiles;
    this.context = context;
    this.grid = grid;
    this.demands = demands;
    this.origin = space.origin;
    this.frame = new Frame(model, space);
    this.sizes = space.catalogue.sizes.reduce(
      (all, size) => (size <= this.frame.maxSize ? all | sizeBit(size) : all),
      0,
    );

    const isHole = (cell: Cell): boolean => space.holes.includes(cell);
    this.edges = grid.edges.map(([a, b]) => {
      const pair = [grid.nameOf(a), grid.nameOf(b)] as const;
      return knowledge.add(isHole(a) || isHole(b) ? BORDER : BORDER | JOIN, {
        note: noting('joins', 'borders', pair),
        valueIn: ({ tiles }) => (tiles && areJoined(tiles, a, b) ? JOIN : BORDER),
        impossible: `${pair.join(' and ')} would be both in one tile and in two`,
      });
    });
    this.sides = grid.neighbours.map((all, cell) => all.map((next) => this.edgeBetween(cell, next)));
    this.covers = grid.cells.map((cell) =>
      knowledge.add(isHole(cell) ? BARE : space.partial ? BARE | COVERED : COVERED, {
        note: noting('covers', 'uncovers', grid.nameOf(cell)),
        valueIn: ({ tiles }) => (tiles?.[cell] === NO_TILE ? BARE : COVERED),
        impossible: `${grid.nameOf(cell)} would be both in a tile and in none`,
      }),
    );
    this.sizeOf = grid.cells.map((cell) => {
      if (demands.sizeDigitCells.has(cell)) return cell;
      if (!demands.touchingSizesDiffer || space.partial || isHole(cell)) return undefined;
      return knowledge.add(this.sizes, {
        note: (facts, lost) => addFact(facts, 'sizes', { cell: grid.nameOf(cell), not: listDigits(lost) }),
        impossible: `the tile on ${grid.nameOf(cell)} has no size left`,
      });
    });

    this.pairs = grid.cells.map(() => []);
    const distant = demands.togetherPairs.filter(({ a, b }) => a !== b && grid.edgeBetween(a, b) < 0);
    this.links = grid.cells.map((cell) =>
      distant.flatMap(({ a, b, origin }) => (a === cell || b === cell ? { cell: a + b - cell, origin } : [])),
    );
    const isCounted = (cell: Cell): boolean => demands.limits.length > 0 || demands.sizeDigitCells.has(cell);
    const markers = board
      .activeClues()
      .filter(
        (clue) =>
          board.kindOf(clue).group === 'tiling' &&
          (clue.cells.length === 1 || board.kindOf(clue).gesture.place === 'point'),
      );
    this.markers = grid.cells.map((cell) =>
      markers.flatMap((clue): Source | [] =>
        clue.cells.includes(cell) && isCounted(cell) ? { type: 'clue', clue } : [],
      ),
    );
    const tests = grid.edges.map((): EdgeDemand[] => []);
    for (const demand of demands.edges) tests[grid.edgeBetween(demand.a, demand.b)].push(demand);
    this.tests = tests;
  }

  edgeBetween(a: Cell, b: Cell): Unknown {
    return this.edges[this.grid.edgeBetween(a, b)];
  }

  /** The unknown that says whether any two cells share a tile. For distant ones it is made on first use. */
  between(a: Cell, b: Cell): Unknown {
    const { grid, pairs, context } = this;
    if (grid.edgeBetween(a, b) >= 0) return this.edgeBetween(a, b);
    const known = pairs[a].find(({ cell }) => cell === b);
    if (known) return known.unknown;
    const names = [grid.nameOf(a), grid.nameOf(b)] as const;
    const unknown = context.knowledge.add(BORDER | JOIN, {
      note: noting('together', 'apart', names),
      impossible: `${names.join(' and ')} would be both in one tile and in two`,
    });
    pairs[a].push({ cell: b, unknown });
    pairs[b].push({ cell: a, unknown });
    return unknown;
  }

  /** The unknowns of the distant pairs with a cell among these. */
  pairsAt(cells: readonly Cell[]): Unknown[] {
    return cells.flatMap((cell) => this.pairs[cell].map(({ unknown }) => unknown));
  }

  /** Of those with both cells among these. */
  pairsAmong(cells: readonly Cell[]): Unknown[] {
    return cells.flatMap((a) =>
      this.pairs[a].flatMap(({ cell, unknown }) => (a < cell && cells.includes(cell) ? unknown : [])),
    );
  }

  /** All that bears on whether some cells are in one tile. Distant pairs come first, so a reason does without them if it can. */
  bearingOn(cells: readonly Cell[]): Unknown[] {
    const { covers, sizeOf, sides } = this;
    return [
      ...this.pairsAmong(cells),
      ...cells.flatMap((cell) => [cell, covers[cell], sizeOf[cell] ?? cell, ...sides[cell]]),
    ];
  }

  /** The sizes that the tile on a cell may have, as far as that cell tells. */
  sizesAt(cell: Cell, masks: Masks): Digits {
    const unknown = this.sizeOf[cell];
    return unknown === undefined ? this.sizes : this.sizes & masks[unknown];
  }

  /** The most cells that the tile on a cell may have, likewise. */
  largestAt(cell: Cell, masks: Masks): number {
    const largest = greatestDigit(this.sizesAt(cell, masks));
    return largest > MAX_TILE_SIZE ? this.frame.maxSize : largest;
  }

  /** The cells known to share a cell's tile, itself first. If `joinedOnly`, those that joins lead to. */
  groupOf(first: Cell, masks: Masks, joinedOnly = false): Cell[] {
    const { sides, links, pairs } = this;
    const { neighbours } = this.grid;
    const group = [first];
    for (let at = 0; at < group.length; at++) {
      const cell = group[at];
      for (let side = 0; side < sides[cell].length; side++) {
        const next = neighbours[cell][side];
        if (masks[sides[cell][side]] === JOIN && !group.includes(next)) group.push(next);
      }
      if (joinedOnly) continue;
      for (const link of links[cell]) if (!group.includes(link.cell)) group.push(link.cell);
      for (const pair of pairs[cell])
        if (masks[pair.unknown] === JOIN && !group.includes(pair.cell)) group.push(pair.cell);
    }
    return group;
  }

  /** The clues and counts that a deduction about the extent of some cells' tiles relies on. */
  originAround(cells: readonly Cell[]): Origin {
    return [
      this.origin,
      originsOf(this.demands.limits),
      cells.map((cell) => [this.markers[cell], originsOf(this.links[cell])]),
    ];
  }
}
