// Whether two cells that do not touch share a tile, where a clue asks that.
import { atMostOneBit } from '../../engine/bits.ts';
import { type Literal, not } from '../../engine/literal.ts';
import type { Model } from '../../model/model.ts';
import { questionKey } from '../../model/terms/question.ts';
import { SAME_TILE } from '../../model/tiling/answers.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { achieves, type Finding, leastKnown, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Masks, Unknown } from '../core/knowledge.ts';
import { cellsWords, premiseWords } from '../core/wording.ts';
import { effortOfTiles, FEW_TILES, MANY_TILES } from './choices.ts';
import { type Check, clashOf, explaining, ONE_EXIT, ONE_TILE } from './groups.ts';
import type { PlacementList } from './lists.ts';
import type { Placement, PlacementPool } from './placements.ts';
import { whyNoneOffends } from './ruled-out.ts';
import { BARE, BORDER, COVERED, JOIN, type Pair, TileUnknowns } from './unknowns.ts';

const OUT_OF_REACH: Technique = { name: 'Out of a tile’s reach', tier: 'rule', effort: 1.2 };
const COVERAGE: Technique = { name: 'Coverage', tier: 'rule', effort: 0.5 };

/** Among more cells than this, a solver does not follow every way round. */
const MOST_RELATED = 9;

/** In a clue on its own: two cells that share a tile with a third share it with each other. */
export function relatePairs({ questions, grid, problem }: Model): void {
  const asked = questions.on(SAME_TILE);
  const cells = [...new Set(asked.flatMap((each) => each.cells))].sort((a, b) => a - b);
  if (cells.length > MOST_RELATED || asked.every(({ cells: [a, b] }) => grid.edgeBetween(a, b) >= 0)) return;
  const literals = new Map(asked.map((each) => [questionKey(each), each.literal]));
  const sharing = (a: Cell, b: Cell): Literal => {
    const question = { topic: SAME_TILE, cells: [a, b] };
    const literal =
      literals.get(questionKey(question)) ??
      (grid.edgeBetween(a, b) >= 0 ? questions.ask(question) : problem.fact());
    literals.set(questionKey(question), literal);
    return literal;
  };
  cells.forEach((a, first) => {
    for (let second = first + 1; second < cells.length; second++) {
      for (const c of cells.slice(second + 1)) {
        const sides = [sharing(a, cells[second]), sharing(cells[second], c), sharing(a, c)];
        for (const last of sides) problem.clause(sides.map((side) => (side === last ? side : not(side))));
      }
    }
  });
}

export function pairRules(tiling: TileUnknowns): Rule[] {
  const { grid, pairs, sides, covers, demands, context } = tiling;
  const watchesAt = (cells: readonly Cell[]): Unknown[] => [
    ...new Set(
      cells.flatMap((cell) => [covers[cell], ...sides[cell], ...(demands.repeatsAllowed ? [] : [cell])]),
    ),
  ];
  const everything = watchesAt(grid.cells);
  return grid.cells
    .filter((cell) => pairs[cell].length)
    .flatMap((cell): Rule[] => [
      {
        rank: Rank.CLUES,
        watches: [
          ...watchesAt([cell, ...grid.neighbours[cell], ...pairs[cell].map((pair) => pair.cell)]),
          ...tiling.pairsAt([cell]),
        ],
        find: (masks) => examine(tiling, cell, masks),
      },
      // A change far away seldom matters, so it is not followed under an assumption.
      {
        rank: Rank.CLUES,
        watches: everything,
        find: (masks) => (context.isAssuming ? undefined : examine(tiling, cell, masks)),
      },
    ]);
}

function examine(tiling: TileUnknowns, cell: Cell, masks: Masks): Finding | undefined {
  const own = tiling.pairs[cell].filter(({ unknown }) => masks[unknown] & JOIN);
  const group = tiling.groupOf(cell, masks);
  for (const check of [linked, covering, lastExit]) {
    const result = check(tiling, cell, masks);
    if (result) return explaining(tiling, (known) => check(tiling, cell, known), result, group);
  }
  const joined = tiling.groupOf(cell, masks, true);
  const far = unreached(
    tiling,
    cell,
    own.filter((pair) => !joined.includes(pair.cell)),
    masks,
  );
  return far.length ? outOfReach(tiling, cell, far) : undefined;
}

type CellCheck = (tiling: TileUnknowns, cell: Cell, masks: Masks) => ReturnType<Check>;

const linked: CellCheck = (tiling, cell, masks) => {
  const group = tiling.groupOf(cell, masks);
  const news = tiling.pairs[cell].filter((pair) => masks[pair.unknown] & BORDER && group.includes(pair.cell));
  if (!news.length) return undefined;
  return {
    losses: news.flatMap(({ unknown }) => [unknown, BORDER]),
    technique: ONE_TILE,
    words: () => `the tile on ${tiling.grid.nameOf(cell)} goes on by way of other cells, so`,
  };
};

const covering: CellCheck = ({ pairs, covers, grid }, cell, masks) => {
  const mate =
    masks[covers[cell]] & BARE ? pairs[cell].find(({ unknown }) => masks[unknown] === JOIN) : undefined;
  return (
    mate && {
      losses: [covers[cell], BARE],
      technique: COVERAGE,
      words: () => `as ${cellsWords([cell, mate.cell], grid)} share a tile,`,
    }
  );
};

/** Joined cells that have still to meet the rest of their tile. */
const lastExit: CellCheck = (tiling, cell, masks) => {
  const { grid, sides } = tiling;
  const joined = tiling.groupOf(cell, masks, true);
  const goal = tiling.groupOf(cell, masks).find((mate) => !joined.includes(mate));
  if (goal === undefined) return undefined;
  const exits = joined.flatMap((each) =>
    grid.neighbours[each].flatMap((next, side) =>
      masks[sides[each][side]] & JOIN && !joined.includes(next) ? { next, edge: sides[each][side] } : [],
    ),
  );
  if (!exits.length || exits.some(({ next }) => next !== exits[0].next)) return undefined;
  return {
    losses: exits.flatMap(({ edge }) => [edge, BORDER]),
    technique: ONE_EXIT,
    origin: tiling.origin,
    words: () =>
      `the tile on ${grid.nameOf(cell)} must reach ${grid.nameOf(goal)}, and its only way out is ${grid.nameOf(exits[0].next)}, so`,
  };
};

/** Those of a cell's pairs that its tile cannot reach, by way of groups that it could take in and still have room. */
function unreached(tiling: TileUnknowns, first: Cell, pairs: readonly Pair[], masks: Masks): Pair[] {
  const { grid, sides, covers } = tiling;
  if (!pairs.length || masks[covers[first]] === BARE) return [...pairs];
  const group = tiling.groupOf(first, masks);
  const room = Math.min(...group.map((cell) => tiling.largestAt(cell, masks))) - group.length;
  const met = new Uint8Array(grid.cells.length);
  const reached = new Uint8Array(grid.cells.length);
  /** By how many cells must be taken in on the way, the cells to go on from. */
  const queues: Cell[][] = [[first]];
  met[first] = 1;
  for (let taken = 0; taken <= room && taken < queues.length; taken++) {
    for (const cell of queues[taken] ?? []) {
      reached[cell] = 1;
      for (let side = 0; side < sides[cell].length; side++) {
        const next = grid.neighbours[cell][side];
        if (met[next] || !(masks[sides[cell][side]] & JOIN) || masks[covers[next]] === BARE) continue;
        const isOwn = group.includes(next);
        const joined = isOwn ? [next] : tiling.groupOf(next, masks, true);
        for (const each of joined) met[each] = 1;
        if (isOwn || !clashOf(tiling, group, joined, masks))
          (queues[taken + (isOwn ? 0 : joined.length)] ??= []).push(...joined);
      }
    }
    if (pairs.every(({ cell }) => reached[cell])) return [];
  }
  return pairs.filter(({ cell }) => !reached[cell]);
}

function outOfReach(tiling: TileUnknowns, cell: Cell, far: readonly Pair[]): Finding {
  const { context, grid, demands } = tiling;
  const lossesOf = (pairs: readonly Pair[]): number[] => pairs.flatMap(({ unknown }) => [unknown, JOIN]);
  return {
    losses: lossesOf(far),
    effort: OUT_OF_REACH.effort,
    explain(wanted, past) {
      const pairs = far.filter(({ unknown }) => wanted.has(unknown));
      // A pair's own value is what is in question, so it is no reason.
      const scope = tiling.bearingOn(grid.cells).filter((unknown) => !wanted.has(unknown));
      const losses = (masks: Masks): number[] | undefined => {
        const left = unreached(tiling, cell, pairs, masks);
        return left.length ? lossesOf(left) : undefined;
      };
      const suffices = (masks: Masks): boolean => achieves(losses(masks), wanted, masks);
      const withOwn = suffices(
        past.masks.map((mask, unknown) => (wanted.has(unknown) ? BORDER | JOIN : mask)),
      )
        ? scope
        : [...wanted.keys(), ...scope];
      const least = leastKnown(withOwn, past, suffices, { byHalves: true });
      const needs = context.knowledge.lostBy(withOwn, least);
      const cells = [cell, ...pairs.map((pair) => pair.cell)];
      const clash =
        pairs.length === 1 && !tiling.groupOf(cell, least).includes(cells[1])
          ? clashOf(tiling, tiling.groupOf(cell, least), tiling.groupOf(cells[1], least, true), least)
          : undefined;
      return {
        technique: clash?.technique ?? OUT_OF_REACH,
        needs,
        origin: [
          tiling.originAround(grid.cells),
          [...needs.keys()].some((unknown) => context.isCell(unknown)) ? (demands.distinctDigits ?? []) : [],
        ],
        cells,
        words: (masks) =>
          clash?.words(cellsWords(cells, grid)) ??
          `${premiseWords(context, needs, masks)}the way from ${grid.nameOf(cell)} is blocked or too long, so`,
      };
    },
  };
}

/** The distant cells that are in all the tiles that can cover a cell, or in none. */
export function commonPairs(
  placements: PlacementPool,
  list: PlacementList,
  cell: Cell,
  masks: Masks,
): Finding | undefined {
  const { pairs, covers, context, grid } = placements.tiling;
  const most = context.isAssuming ? FEW_TILES : MANY_TILES;
  let open = pairs[cell].filter(({ unknown }) => !atMostOneBit(masks[unknown]));
  if (!open.length || list.live.length > 4 * most || masks[covers[cell]] !== COVERED) return undefined;
  const own: Placement[] = [];
  for (const placement of list.live) {
    if (!placements.fits(placement, masks)) continue;
    if (own.push(placement) > most) return undefined;
    open = open.filter((pair) => placement.has(pair.cell) === own[0].has(pair.cell));
    if (!open.length) return undefined;
  }
  if (!own.length) return undefined;
  // A lone tile is placed by its own rule, and then its joins say the same.
  const effort = effortOfTiles(Math.max(2, own.length)) + 0.5;
  return {
    losses: open.flatMap((pair) => [pair.unknown, own[0].has(pair.cell) ? BORDER : JOIN]),
    effort,
    explain(wanted, past) {
      const told = open.filter(({ unknown }) => wanted.has(unknown));
      const { needs, origin } = whyNoneOffends(placements, list, past, (placement) =>
        told.some((pair) => placement.has(pair.cell) !== own[0].has(pair.cell)),
      );
      return {
        technique: { name: 'Common to all placements', tier: 'pattern', effort },
        needs: needs.addAll(context.knowledge.lostBy([covers[cell]], past.masks)),
        origin,
        cells: [cell],
        words: () => `in every tile that can cover ${grid.nameOf(cell)},`,
        tiles: () => (own.length <= FEW_TILES ? own.map(({ cells }) => cells) : []),
      };
    },
  };
}
