// What follows from cells being known to share a tile, before the tile's whole outline is known.
import { atMostOneBit } from '../../engine/bits.ts';
import { plural } from '../../english/words.ts';
import { digitBit, type Digits, leastDigit } from '../../model/digits.ts';
import { type Origin, originsOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { MAX_TILE_SIZE } from '../../puzzle/ruleset.ts';
import { achieves, type Finding, leastKnown, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Losses, Masks, Unknown } from '../core/knowledge.ts';
import { cellsWords, digitsWords } from '../core/wording.ts';
import { taking } from '../digits/patterns.ts';
import { BARE, BORDER, COVERED, JOIN, sizeBit, TileUnknowns } from './unknowns.ts';

const rule = (name: string, effort = 1.5): Technique => ({ name, tier: 'rule', effort });

export const ONE_TILE = rule('Already in one tile', 0.5);
const TWO_TILES = rule('Already in two tiles', 0.5);
const NO_REPEATS = rule('No repeats in a tile', 1);
const SIZE = rule('The size of a tile');
const CANNOT_MERGE = rule('Two parts that cannot merge');
export const ONE_EXIT = rule('The only way to grow', 2);

/** What one check of a group makes of some masks. */
export interface Result {
  readonly losses: Losses;
  readonly technique: Technique;
  readonly origin?: Origin;
  words(): string;
}

export type Check = (masks: Masks) => Result | undefined;

export function groupRules(tiling: TileUnknowns): Rule[] {
  const { grid, sides, covers, sizeOf } = tiling;
  return grid.cells.map((cell) => ({
    rank: Rank.CLUES,
    watches: [cell, covers[cell], sizeOf[cell] ?? cell, ...sides[cell], ...tiling.pairsAt([cell])],
    find: (masks) => (masks[covers[cell]] === COVERED ? examine(tiling, cell, masks) : undefined),
  }));
}

function examine(tiling: TileUnknowns, first: Cell, masks: Masks): Finding | undefined {
  const { grid, sides, context } = tiling;
  const group = tiling.groupOf(first, masks);
  const run = (check: Check, cells: readonly Cell[]): Finding | undefined => {
    const result = check(masks);
    return result && explaining(tiling, check, result, cells);
  };
  for (const cell of group) {
    if (tiling.demands.repeatsAllowed || !context.isPlaced(cell, masks)) continue;
    if (group.some((other) => other !== cell && masks[other] & masks[cell]))
      return run((known) => repeats(tiling, cell, known), group);
  }
  const own = run((known) => extent(tiling, first, known), group);
  if (own) return own;
  for (const cell of group) {
    for (let side = 0; side < sides[cell].length; side++) {
      const [edge, next] = [masks[sides[cell][side]], grid.neighbours[cell][side]];
      if (edge === JOIN || (edge === BORDER && !group.includes(next))) continue;
      const other = tiling.groupOf(next, masks);
      const result = meeting(tiling, cell, next, masks, group, other);
      if (!result) continue;
      const check: Check = (known) =>
        meeting(tiling, cell, next, known, tiling.groupOf(cell, known), tiling.groupOf(next, known));
      return explaining(tiling, check, result, [...group, ...other]);
    }
  }
  return undefined;
}

/** The check is put again to less and less of what is known of some cells. */
export function explaining(
  tiling: TileUnknowns,
  check: Check,
  first: Result,
  cells: readonly Cell[],
): Finding {
  return {
    losses: first.losses,
    effort: first.technique.effort,
    explain(wanted, past) {
      const scope = tiling.bearingOn(cells);
      const least = leastKnown(scope, past, (masks) => achieves(check(masks)?.losses, wanted, masks));
      const { technique, origin = [], words } = check(least) ?? first;
      const links = cells.map((cell) => originsOf(tiling.links[cell]));
      return {
        technique,
        needs: tiling.context.knowledge.lostBy(scope, least),
        origin: [origin, links],
        cells,
        words,
      };
    },
  };
}

function repeats(tiling: TileUnknowns, cell: Cell, masks: Masks): Result | undefined {
  const { grid, demands } = tiling;
  const others = atMostOneBit(masks[cell]) ? tiling.groupOf(cell, masks).slice(1) : [];
  const losses = taking(others, masks[cell], masks);
  const words = (): string =>
    `the ${leastDigit(masks[cell])} in ${grid.nameOf(cell)} may not repeat in its tile, so`;
  return losses && { losses, technique: NO_REPEATS, origin: demands.distinctDigits, words };
}

/** How many of each limit's cells are among some. */
function countsIn({ frame, demands }: TileUnknowns, cells: readonly Cell[]): number[] {
  const counts = demands.limits.map(() => 0);
  for (const cell of cells) for (const limit of frame.limitsAt[cell]) counts[limit]++;
  return counts;
}

function sizesOf(tiling: TileUnknowns, cells: readonly Cell[], masks: Masks): Digits {
  let sizes = cells.length > tiling.frame.maxSize ? 0 : -sizeBit(cells.length);
  for (const cell of cells) sizes &= tiling.sizesAt(cell, masks);
  return sizes;
}

/** What a group's size and its ways out say. */
function extent(tiling: TileUnknowns, first: Cell, masks: Masks): Result | undefined {
  const { grid, sides, sizeOf, demands, covers } = tiling;
  if (masks[covers[first]] !== COVERED) return undefined;
  const group = tiling.groupOf(first, masks);
  const tile = (): string => `the tile on ${grid.nameOf(first)}`;
  const result = (technique: Technique, losses: Losses, words: () => string): Result => ({
    losses,
    technique,
    origin: tiling.originAround(group),
    words,
  });
  const exits: Unknown[] = [];
  let [exit, exitCount] = [-1, 0];
  for (const cell of group) {
    for (let side = 0; side < sides[cell].length; side++) {
      const next = grid.neighbours[cell][side];
      if (masks[sides[cell][side]] !== (BORDER | JOIN) || group.includes(next)) continue;
      exits.push(sides[cell][side]);
      if (next !== exit) exitCount++;
      exit = next;
    }
  }
  const counts = countsIn(tiling, group);
  if (demands.limits.some(({ most }, limit) => counts[limit] > most))
    return result(SIZE, [], () => `${tile()} has too many markers`);
  const lacksMarker = demands.limits.some(({ least }, limit) => counts[limit] < least);
  if (lacksMarker && !exitCount) return result(SIZE, [], () => `${tile()} is shut off from every marker`);

  const sizes = sizesOf(tiling, group, masks) & (exitCount ? -1 : sizeBit(group.length));
  const has = (): string =>
    `${tile()} has ${exitCount ? 'at least' : 'just'} ${plural(group.length, 'cell')}`;
  if (!sizes)
    return result(
      SIZE,
      [],
      () => `${has()}, which is ${exitCount ? 'too many' : 'no size that it may have'}`,
    );
  const losses: number[] = [];
  for (const cell of group) {
    const unknown = sizeOf[cell];
    if (unknown !== undefined && masks[unknown] & ~sizes) losses.push(unknown, masks[unknown] & ~sizes);
  }
  if (losses.length) {
    const givers = group.filter((cell) => sizeOf[cell] === cell && masks[cell] & ~sizes);
    const so = (): string =>
      givers.length ? `and its size is the digit in ${cellsWords(givers, grid)}, so` : 'so';
    return result(SIZE, losses, () =>
      sizes === (tiling.sizes & -sizeBit(group.length)) || !exitCount
        ? `${has()}, ${so()}`
        : `${tile()} can only have size ${digitsWords(sizes)}, ${so()}`,
    );
  }
  if (exitCount && group.length <= MAX_TILE_SIZE && sizes === digitBit(group.length))
    return result(
      SIZE,
      exits.flatMap((edge) => [edge, JOIN]),
      () => `${tile()} has all of its ${plural(group.length, 'cell')}, so`,
    );
  if (exitCount !== 1 || (!lacksMarker && sizes & sizeBit(group.length))) return undefined;
  return result(
    ONE_EXIT,
    exits.flatMap((edge) => [edge, BORDER]),
    () =>
      `${tile()} ${lacksMarker ? 'must reach a marker' : 'needs more cells'}, and its only way out is ${grid.nameOf(exit)}, so`,
  );
}

/** Whether the groups on the two sides of an edge are one tile, or cannot be. */
function meeting(
  tiling: TileUnknowns,
  a: Cell,
  b: Cell,
  masks: Masks,
  one: readonly Cell[],
  other: readonly Cell[],
): Result | undefined {
  const { grid } = tiling;
  const edge = tiling.edgeBetween(a, b);
  const names = (): string => `${grid.nameOf(a)} and ${grid.nameOf(b)}`;
  if (one.includes(b))
    return {
      losses: [edge, BORDER],
      technique: ONE_TILE,
      words: () => `${names()} are linked by way of other cells, so`,
    };

  const clash = clashOf(tiling, one, other, masks);
  return clash && { ...clash, losses: [edge, JOIN], words: () => clash.words(names()) };
}

/** Why two groups are not one tile. Its words are given the names of a cell from each. */
export interface Clash extends Pick<Result, 'technique' | 'origin'> {
  words(names: string): string;
}

export function clashOf(
  tiling: TileUnknowns,
  one: readonly Cell[],
  other: readonly Cell[],
  masks: Masks,
): Clash | undefined {
  const { grid, sides, pairs, demands } = tiling;
  const both = [...one, ...other];
  const parted = (technique: Technique, why: () => string, origin?: Origin): Clash => ({
    technique,
    origin,
    words: (names) => `a tile with both ${names} would ${why()}, so`,
  });
  for (const cell of one) {
    for (let side = 0; side < sides[cell].length; side++) {
      const next = grid.neighbours[cell][side];
      if (masks[sides[cell][side]] === BORDER && other.includes(next))
        return parted(TWO_TILES, () => `cross the border ${grid.nameOf(cell)}–${grid.nameOf(next)}`);
    }
  }
  const counts = countsIn(tiling, both);
  if (demands.limits.some(({ most }, limit) => counts[limit] > most))
    return {
      technique: CANNOT_MERGE,
      origin: tiling.originAround(both),
      words: () => 'a join would put too many markers in one tile, so',
    };
  if (!sizesOf(tiling, both, masks))
    return parted(
      CANNOT_MERGE,
      () =>
        both.reduce((sizes, cell) => sizes & tiling.sizesAt(cell, masks), -1)
          ? `have at least ${both.length} cells, which is too many`
          : 'have no size that suits both parts',
      tiling.originAround(both),
    );
  const settledIn = (cells: readonly Cell[]): Digits =>
    cells.reduce((all, cell) => all | (atMostOneBit(masks[cell]) ? masks[cell] : 0), 0);
  const twice = demands.repeatsAllowed ? 0 : settledIn(one) & settledIn(other);
  if (twice) return parted(CANNOT_MERGE, () => `hold ${leastDigit(twice)} twice`, demands.distinctDigits);
  for (const cell of one) {
    for (const pair of pairs[cell]) {
      if (masks[pair.unknown] === BORDER && other.includes(pair.cell))
        return parted(TWO_TILES, () => `hold ${cellsWords([cell, pair.cell], grid)}, which do not share one`);
    }
  }
  return undefined;
}

const POCKET: Technique = { name: 'A pocket of the wrong area', tier: 'pattern', effort: 3 };

/** An area that borders shut off must be filled by whole tiles. Undefined where any area can be. */
export function pocketRule(tiling: TileUnknowns): Rule | undefined {
  const { grid, sides, covers, frame, edges, context } = tiling;
  if (frame.partial || tiling.sizes & digitBit(1)) return undefined;
  const canFill = [true];
  for (const area of grid.cells)
    canFill.push(frame.catalogue.sizes.some((size) => size <= frame.maxSize && canFill[area + 1 - size]));
  const met = new Uint8Array(grid.cells.length);
  return {
    rank: Rank.TILES,
    watches: edges,
    find(masks) {
      met.fill(0);
      for (const first of grid.cells) {
        if (met[first] || masks[covers[first]] === BARE) continue;
        const pocket = [first];
        met[first] = 1;
        for (const cell of pocket) {
          for (let side = 0; side < sides[cell].length; side++) {
            const next = grid.neighbours[cell][side];
            if (met[next] || !(masks[sides[cell][side]] & JOIN)) continue;
            met[next] = 1;
            pocket.push(next);
          }
        }
        if (canFill[pocket.length]) continue;
        const rim = pocket.flatMap((cell) =>
          sides[cell].filter((_, side) => !pocket.includes(grid.neighbours[cell][side])),
        );
        const words = (): string =>
          `a pocket of ${plural(pocket.length, 'cell')} is shut off at ${grid.nameOf(first)}, which whole tiles cannot fill`;
        return {
          losses: [],
          explain: (_, past) => ({
            technique: POCKET,
            needs: context.knowledge.lostBy(rim, past.masks),
            origin: tiling.origin,
            cells: pocket,
            words,
          }),
        };
      }
      return undefined;
    },
  };
}
