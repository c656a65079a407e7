import type { Steps } from '../../counting/steps.ts';
import { atMostOneBit } from '../../engine/bits.ts';
import { Random } from '../../engine/random.ts';
import { allDigits, type Digits, greatestDigit } from '../../model/digits.ts';
import { type Origin, originsOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Orientation } from '../../tiles/catalogue.ts';
import { Lost, type Masks } from '../core/knowledge.ts';
import { Placement, PlacementPool } from './placements.ts';
import { BARE, BORDER, JOIN, sizeBit, TileUnknowns } from './unknowns.ts';

/** Up to this many placements, a list keeps those that the digits rule out, so as to say exactly why each is out. */
const MOST_KEPT = 1500;

/** PlacementPool of which one is a tile of every solution. */
export interface PlacementList {
  readonly all: readonly Placement[];
  /** Leaves out some of those that no longer fit. */
  live: readonly Placement[];
  /** It was too long to keep whole, and no person would write it out. */
  readonly vast: boolean;
  /** Why no others need be thought of. `masks` is what is known now. */
  grounds(masks: Masks): { readonly needs: Lost; readonly origin: Origin };
}

/** For each cell, every placement of a finite catalogue that covers it and has the right markers. */
export function slideShapes(
  placements: PlacementPool,
  orientations: readonly Orientation[],
): PlacementList[] {
  const { tiling } = placements;
  const { grid, demands, links, covers, frame } = tiling;
  const { roots } = tiling.context.knowledge;
  const over = grid.cells.map((): Placement[] => []);
  const reaches = grid.cells.map(() => new Set<Cell>());
  for (const { offsets } of orientations.filter(({ offsets }) => offsets.length <= frame.maxSize)) {
    for (const corner of grid.cells) {
      const cells = offsets.flatMap(({ row, column }) => grid.step(corner, row, column) ?? []);
      if (cells.length < offsets.length || cells.some((cell) => roots[covers[cell]] === BARE)) continue;
      const isLinked = cells.every((cell) => links[cell].every((link) => cells.includes(link.cell)));
      const isMarked = demands.limits.every((limit, number) => {
        const count = cells.filter((cell) => frame.limitsAt[cell].includes(number)).length;
        return count >= limit.least && count <= limit.most;
      });
      const placement = isLinked && isMarked ? placements.of(cells) : undefined;
      for (const cell of cells) {
        if (placement) over[cell].push(placement);
        else for (const other of cells) reaches[cell].add(other);
      }
    }
  }
  return over.map((all, cell) =>
    listOf(all, false, () => ({ needs: new Lost(), origin: tiling.originAround([...reaches[cell]]) })),
  );
}

const listOf = (
  all: readonly Placement[],
  vast: boolean,
  grounds: PlacementList['grounds'],
): PlacementList => ({ all, live: mixed(all), vast, grounds });

/** A look through a list ends once its placements have nothing left in common, which is sooner if they are mixed. */
export const mixed = (all: readonly Placement[]): readonly Placement[] =>
  all.length > 8 ? new Random(all.length).shuffled(all) : all;

/** Every tile that could cover a cell, unless that takes more steps than the budget. The list relies on what is known now. */
export function growTiles(
  placements: PlacementPool,
  cell: Cell,
  masks: Masks,
  budget: number,
): PlacementList | undefined {
  const grown = growFrom(placements, cell, 0, masks, budget);
  if (!grown) return undefined;
  const { all, explored, vast } = grown;
  return listOf(all, vast, (known) => groundsOfGrowth(placements, explored, vast, known));
}

/** Whether a cell's tile is nearly whole, or shut into a small area, so that there are few ways to finish it. */
export function isHemmedIn(tiling: TileUnknowns, first: Cell, masks: Masks): boolean {
  const { grid, sides } = tiling;
  const area = tiling.groupOf(first, masks);
  let sizes = tiling.sizes;
  for (const cell of area) sizes &= tiling.sizesAt(cell, masks);
  if (greatestDigit(sizes) - area.length <= 2) return true;
  const most = area.length + 6;
  for (let at = 0; at < area.length && area.length <= most; at++) {
    grid.neighbours[area[at]].forEach(
      (next, side) => masks[sides[area[at]][side]] & JOIN && !area.includes(next) && area.push(next),
    );
  }
  return area.length <= most;
}

/** The same for every cell at once. Growing each tile from its first cell alone saves finding it once for each. */
export function* growAllTiles(
  placements: PlacementPool,
  masks: Masks,
  budget: number,
): Steps<PlacementList[] | undefined> {
  const { grid, covers } = placements.tiling;
  const over = grid.cells.map((): Placement[] => []);
  for (const first of grid.cells.filter((cell) => masks[covers[cell]] !== BARE)) {
    const grown = growFrom(placements, first, first, masks, budget);
    if (!grown) return undefined;
    for (const placement of grown.all) for (const cell of placement.cells) over[cell].push(placement);
    yield;
  }
  const grounds = groundsOfGrowth(placements, grid.cells, true, masks);
  return over.map((all) => listOf(all, true, () => grounds));
}

/** Grows tiles a group of joined cells at a time, by Redelmeier's method, from cells no earlier than `earliest`. */
function growFrom(
  placements: PlacementPool,
  first: Cell,
  earliest: Cell,
  masks: Masks,
  budget: number,
): { all: Placement[]; explored: Cell[]; vast: boolean } | undefined {
  const { tiling, digitFit } = placements;
  const { grid, sides, demands, frame } = tiling;
  const { limits, repeatsAllowed } = demands;
  const groups: Cell[][] = [];
  const groupOf = (cell: Cell): Cell[] => {
    const group = groups[cell] ?? tiling.groupOf(cell, masks);
    for (const mate of group) groups[mate] = group;
    return group;
  };
  const present = new Uint8Array(grid.cells.length);
  const counts = limits.map(() => 0);
  const cells: Cell[] = [];
  const queue = [groupOf(first)];
  const met = new Set(queue);
  let found: Cell[][] = [];
  let vast = false;
  let left = budget;

  const fits = (tile: readonly Cell[]): boolean => {
    digitFit.load(tile, masks);
    return (frame.anyShape || digitFit.tile.findShape() !== undefined) && digitFit.narrow();
  };
  const keep = (): void => {
    if (!vast || fits(cells)) found.push(cells.slice());
    if (vast || found.length <= MOST_KEPT) return;
    vast = true;
    found = found.filter(fits);
  };
  const grow = (start: number, largest: number, settled: Digits): void => {
    for (let at = start, end = queue.length; at < end && --left >= 0; at++) {
      const group = queue[at];
      let [sound, most, held] = [true, largest, settled];
      for (const cell of group) {
        cells.push(cell);
        present[cell] = 1;
        most = Math.min(most, tiling.largestAt(cell, masks));
        for (const limit of frame.limitsAt[cell]) if (++counts[limit] > limits[limit].most) sound = false;
        for (let side = 0; side < sides[cell].length; side++)
          if (present[grid.neighbours[cell][side]] && masks[sides[cell][side]] === BORDER) sound = false;
        if (cell < earliest) sound = false;
        if (repeatsAllowed || !atMostOneBit(masks[cell])) continue;
        if (held & masks[cell]) sound = false;
        held |= masks[cell];
      }
      if (sound && cells.length <= most) {
        if (
          tiling.sizes & sizeBit(cells.length) &&
          limits.every(({ least }, limit) => counts[limit] >= least)
        )
          keep();
        for (const cell of cells.length < most ? group : []) {
          for (let side = 0; side < sides[cell].length; side++) {
            const next = masks[sides[cell][side]] === (BORDER | JOIN) && groupOf(grid.neighbours[cell][side]);
            if (!next || met.has(next) || next[0] < earliest) continue;
            met.add(next);
            queue.push(next);
          }
        }
        if (cells.length < most) grow(at + 1, most, held);
        while (queue.length > end) met.delete(queue.pop() as Cell[]);
      }
      for (const cell of group) {
        cells.pop();
        present[cell] = 0;
        for (const limit of frame.limitsAt[cell]) counts[limit]--;
      }
    }
  };
  grow(0, frame.maxSize, 0);
  if (left < 0) return undefined;

  const explored = grid.cells.filter((cell) => groups[cell]);
  const all = found.flatMap((tile) => placements.of(tile.sort((a, b) => a - b)) ?? []);
  return { all, explored, vast };
}

function groundsOfGrowth(
  { tiling, digitFit }: PlacementPool,
  explored: readonly Cell[],
  vast: boolean,
  masks: Masks,
): ReturnType<PlacementList['grounds']> {
  const { context, sides, sizeOf, demands } = tiling;
  const { knowledge } = context;
  const isTelling = (cell: Cell): boolean => vast || (!demands.repeatsAllowed && atMostOneBit(masks[cell]));
  const needs = knowledge.lostBy(
    [...explored.flatMap((cell) => sides[cell]), ...explored.filter(isTelling)],
    masks,
  );
  for (const cell of explored) {
    // Of the cells that share its tile, the edges account for those that joins lead to.
    const mates = tiling.pairs[cell].filter(({ unknown }) => masks[unknown] === JOIN);
    const joined = mates.length ? tiling.groupOf(cell, masks, true) : [];
    for (const mate of mates) if (!joined.includes(mate.cell)) needs.add(mate.unknown, BORDER);
    const size = sizeOf[cell];
    if (size !== undefined)
      needs.add(
        size,
        knowledge.roots[size] & tiling.sizes & ~allDigits(greatestDigit(tiling.sizesAt(cell, masks))),
      );
  }
  const filters = vast
    ? [originsOf(digitFit.demandsOn(explored)), context.whyAllSee(explored, explored)]
    : [];
  return { needs, origin: [tiling.originAround(explored), demands.distinctDigits ?? [], filters] };
}

/** A list whose grounds stay those of the moment when it was made. */
export function withFixedGrounds(list: PlacementList, masks: Masks): PlacementList {
  const grounds = list.grounds(masks);
  return { ...list, grounds: () => grounds };
}
