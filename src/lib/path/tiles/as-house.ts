// A tile without repeats is a house whose outline is still unknown. Digits point into it, and out of it.
import { atMostOneBit, countBits } from '../../engine/bits.ts';
import { type Digits, leastDigit } from '../../model/digits.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { type Finding, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Masks } from '../core/knowledge.ts';
import type { Holder } from '../core/layer-logic.ts';
import { findingOf } from '../core/narrowing.ts';
import { cellsWords } from '../core/wording.ts';
import { taking } from '../digits/patterns.ts';
import { FEW_TILES, MANY_TILES } from './choices.ts';
import type { PlacementList } from './lists.ts';
import { Placement, PlacementPool } from './placements.ts';
import { whyNoneOffends } from './ruled-out.ts';
import { COVERED, TileUnknowns } from './unknowns.ts';

const POINTING_IN: Technique = { name: 'Pointing into a tile', tier: 'pattern', effort: 3 };

/** Where a house or a clue needs a digit in cells of one tile, the rest of that tile cannot have it. */
export function pointingIn(tiling: TileUnknowns, holder: Holder): Rule {
  const { grid, edges, sides, demands, context } = tiling;
  const findingFor = (
    group: readonly Cell[],
    inside: readonly Cell[],
    bit: Digits,
    masks: Masks,
  ): Finding => {
    const first = inside.find((cell) => masks[cell] & bit) as Cell;
    const losses = (known: Masks): number[] | undefined => {
      const mates = tiling.groupOf(first, known);
      const places = inside.filter((cell) => mates.includes(cell));
      const others = mates.filter((cell) => !inside.includes(cell));
      return others.length && holder.needs(places, bit, known)
        ? others.flatMap((cell) => [cell, bit])
        : undefined;
    };
    return findingOf(
      context,
      {
        scope: [...tiling.pairsAmong(group), ...holder.scope, ...group.flatMap((cell) => sides[cell])],
        origin: [holder.origin, demands.distinctDigits ?? [], tiling.originAround(group)],
        cells: group,
        technique: POINTING_IN,
        losses,
        words(_premises, known) {
          const places = grid.cells.filter((cell) => inside.includes(cell) && known[cell] & bit);
          return `${holder.words()} needs its ${leastDigit(bit)} in ${cellsWords(places, grid, 'or')}, and it may not repeat in that tile, so`;
        },
      },
      taking(
        group.filter((cell) => !inside.includes(cell)),
        bit,
        masks,
      ) as number[],
    );
  };
  return {
    rank: Rank.PAIRS,
    watches: [...holder.scope, ...edges, ...tiling.pairsAt(holder.cells)],
    find(masks) {
      const met: Cell[] = [];
      for (const first of holder.cells) {
        if (met.includes(first)) continue;
        const group = tiling.groupOf(first, masks);
        if (group.length < 3) continue;
        const inside = group.filter((cell) => holder.cells.includes(cell));
        met.push(...inside);
        let [once, twice, outside] = [0, 0, 0];
        for (const cell of group) {
          if (!inside.includes(cell)) outside |= masks[cell];
          else [twice, once] = [twice | (once & masks[cell]), once | masks[cell]];
        }
        for (let rest = twice & outside; rest; rest &= rest - 1)
          if (holder.needs(inside, rest & -rest, masks))
            return findingFor(group, inside, rest & -rest, masks);
      }
      return undefined;
    },
  };
}

/** The digits that a placement, with these left in its cells, must hold where a cell sees them. */
function barredAt(
  { context }: TileUnknowns,
  placement: Placement,
  left: readonly Digits[],
  cell: Cell,
): Digits {
  const { cells } = placement;
  let [held, unseen] = [0, 0];
  for (let at = 0; at < cells.length; at++) {
    held |= left[at];
    if (!context.model.sight.sees(cell, cells[at])) unseen |= left[at];
  }
  return countBits(held) <= cells.length ? held & ~unseen : 0;
}

/** A digit that every tile over a cell must hold leaves the cells that see all its places there. */
export function pointingOut(
  placements: PlacementPool,
  list: PlacementList,
  cell: Cell,
  masks: Masks,
): Finding | undefined {
  const { tiling } = placements;
  const { grid, covers, context, demands } = tiling;
  const most = context.isAssuming ? FEW_TILES : MANY_TILES;
  if (list.live.length > 4 * most || masks[covers[cell]] !== COVERED) return undefined;
  let targets = grid.cells.filter((each) => !atMostOneBit(masks[each]));
  const barred = masks.slice(0, grid.cells.length);
  const own: Placement[] = [];
  for (const placement of list.live) {
    if (!placements.fits(placement, masks)) continue;
    targets = targets.filter((each) => (barred[each] &= barredAt(tiling, placement, placement.left, each)));
    if (own.push(placement) > most || !targets.length) return undefined;
  }
  if (!own.length) return undefined;

  const bit = barred[targets[0]] & -barred[targets[0]];
  const effort = 3 + Math.log2(own.length);
  return {
    losses: targets.flatMap((each) => (barred[each] & bit ? [each, bit] : [])),
    effort,
    explain(wanted, past) {
      const seers = [...wanted.keys()];
      const { needs, origin } = whyNoneOffends(placements, list, past, (placement, left) =>
        seers.some((each) => !(barredAt(tiling, placement, left, each) & bit)),
      );
      const reach = [...new Set(list.all.flatMap(({ cells }) => cells))];
      const places = own.flatMap((placement) =>
        placements.takesDigits(placement, past.masks)
          ? placement.cells.filter((_, at) => placement.left[at] & bit)
          : [],
      );
      const where = cellsWords(
        grid.cells.filter((each) => places.includes(each)),
        grid,
        'or',
      );
      const [name, digit] = [grid.nameOf(cell), leastDigit(bit)];
      return {
        technique: { name: 'Pointing out of a tile', tier: 'pattern', effort },
        needs: needs.addAll(context.knowledge.lostBy([covers[cell]], past.masks)),
        origin: [origin, demands.distinctDigits ?? [], context.whyAllSee(seers, reach)],
        cells: [cell],
        words: () =>
          own.length > 1
            ? `each of the ${own.length} tiles that can cover ${name} has its ${digit} in ${where}, so`
            : `the ${digit} of the tile on ${name} is in ${where}, so`,
        tiles: () => (own.length <= FEW_TILES ? own.map(({ cells }) => cells) : []),
      };
    },
  };
}
