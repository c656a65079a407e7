import type { Steps } from '../../counting/steps.ts';
import { atMostOneBit } from '../../engine/bits.ts';
import type { Model } from '../../model/model.ts';
import type { Question } from '../../model/terms/question.ts';
import { IN_TILE, SAME_TILE } from '../../model/tiling/answers.ts';
import type { TileSpace } from '../../model/tiling/frame.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { Context } from '../core/context.ts';
import { type Assumption, type Finding, Rank, type Rule, type Split } from '../core/finding.ts';
import { Lost, type Masks, type Unknown } from '../core/knowledge.ts';
import type { Answer, Holder, LayerLogic } from '../core/layer-logic.ts';
import type { Constraint } from '../core/narrowing.ts';
import { Reasoner } from '../core/reasoner.ts';
import { cellsWords } from '../core/wording.ts';
import { pointingIn, pointingOut } from './as-house.ts';
import { blocking, commonTo, placementWords } from './choices.ts';
import { commonPairs, pairRules, relatePairs } from './distant.ts';
import { edgeRules } from './edges.ts';
import { groupRules, pocketRule } from './groups.ts';
import { Listing } from './listing.ts';
import { growTiles, isHemmedIn, type PlacementList } from './lists.ts';
import { type Claim, OPEN, Placement, PlacementPool } from './placements.ts';
import { whyNoneOffends } from './ruled-out.ts';
import { clueFilters } from './tried-on-clues.ts';
import { BARE, BORDER, COVERED, JOIN, TileUnknowns } from './unknowns.ts';

/** A cell with no list of its own is given this many steps to grow one, each time that it is looked at. */
const GLANCE = 24;
/** An assumption is not followed through a list that is longer than this. */
const LONGEST_IN_A_WHAT_IF = 100;

const isShort = (list: PlacementList | undefined): boolean =>
  list !== undefined && list.live.length <= LONGEST_IN_A_WHAT_IF;

/** How a person finds a hidden tiling. */
export class TileLogic implements LayerLogic {
  private readonly tiling: TileUnknowns;
  private readonly placements: PlacementPool;
  private readonly listing: Listing;
  private readonly assumptions = new Map<Placement, Assumption>();
  private readonly listRules: { readonly cell: Cell; watches: readonly Unknown[] }[] = [];

  constructor(context: Context, space: TileSpace) {
    this.tiling = new TileUnknowns(context, space);
    this.placements = new PlacementPool(this.tiling);
    this.listing = new Listing(this.tiling, this.placements);
  }

  answer({ topic, cells: [a, b] }: Question): Answer | undefined {
    if (topic === IN_TILE) return { unknown: this.tiling.covers[a], yes: COVERED };
    return topic === SAME_TILE ? { unknown: this.tiling.between(a, b), yes: JOIN } : undefined;
  }

  relate(model: Model): void {
    relatePairs(model);
  }

  rules(clues: readonly Constraint[]): Rule[] {
    const { tiling, placements } = this;
    const { lists } = this.listing;
    for (const demand of clueFilters(tiling, clues)) placements.digitFit.heed(demand);
    const cells = this.coverable();
    const choices = cells.map((cell) => {
      const subject = { cell, words: () => `can cover ${tiling.grid.nameOf(cell)}` };
      return this.listRule(Rank.TILES, cell, (list, masks) => commonTo(placements, list, subject, masks));
    });
    const blocks = cells.map((cell) =>
      this.listRule(Rank.PAIRS, cell, (list, masks) =>
        blocking(placements, list, cell, (near) => lists[near], masks),
      ),
    );
    const paired = cells
      .filter((cell) => tiling.pairs[cell].length)
      .map((cell) =>
        this.listRule(Rank.TILES, cell, (list, masks) => commonPairs(placements, list, cell, masks)),
      );
    return [
      ...edgeRules(tiling),
      ...groupRules(tiling),
      ...pairRules(tiling),
      pocketRule(tiling) ?? [],
      ...choices,
      ...paired,
      ...blocks,
      ...[...this.listing.required.keys()].map((claim) => this.requiredRule(claim)),
    ].flat();
  }

  patterns(holders: readonly Holder[]): Rule[] {
    const { tiling, placements } = this;
    if (tiling.demands.repeatsAllowed) return [];
    return [
      ...holders.map((holder) => pointingIn(tiling, holder)),
      ...this.coverable().map((cell) =>
        this.listRule(Rank.PAIRS, cell, (list, masks) => pointingOut(placements, list, cell, masks)),
      ),
    ];
  }

  *lookFurther(budget: number, reasoner: Reasoner): Steps<boolean> {
    const change = yield* this.listing.extend(budget);
    if (change === 'same') return false;
    this.rewatch();
    reasoner.rewatch(change === 'grown' ? Rank.TILES : undefined);
    return change === 'grown';
  }

  rewind(): void {
    this.listing.rewind();
    this.rewatch();
  }

  *splits(most: number): Generator<Split> {
    const { tiling, placements } = this;
    const { lists } = this.listing;
    const { grid, edges, covers, context } = tiling;
    const { masks } = context.knowledge;
    for (const cell of grid.cells) {
      const list = lists[cell];
      if (!list || list.live.length > 4 * most || masks[covers[cell]] !== COVERED) continue;
      const left = list.live.filter((placement) => placements.fits(placement, masks));
      if (left.length < 2 || left.length > most) continue;
      const explain: Split['explain'] = (past) => {
        const { needs, origin } = whyNoneOffends(
          placements,
          list,
          past,
          (placement) => !left.includes(placement),
        );
        return { needs: needs.addAll(context.knowledge.lostBy([covers[cell]], past.masks)), origin };
      };
      yield { assumptions: left.map((placement) => this.lying(placement)), explain };
    }
    const either = (unknown: Unknown, cells: readonly Cell[], ...words: string[]): Split => ({
      assumptions: [1, 2].map((lost) => ({
        losses: [unknown, lost],
        denial: () => [unknown, lost ^ 3],
        words: () => `${cellsWords(cells, grid)} ${words[lost - 1]}`,
        cells,
      })),
      explain: () => ({ needs: new Lost(), origin: [] }),
    });
    for (const [edge, cells] of grid.edges.entries())
      if (!atMostOneBit(masks[edges[edge]]))
        yield either(edges[edge], cells, 'share a tile', 'do not share a tile');
    for (const cell of grid.cells)
      if (!atMostOneBit(masks[covers[cell]]))
        yield either(covers[cell], [cell], 'is in a tile', 'is in no tile');
  }

  /** The placements that still fit over a cell, if they have been listed or are few. */
  tilesAt(cell: Cell): Placement[] | undefined {
    const { masks } = this.tiling.context.knowledge;
    const list = this.listing.lists[cell] ?? growTiles(this.placements, cell, masks, 2000);
    return list?.live.filter((placement) => this.placements.fits(placement, masks));
  }

  private lying(placement: Placement): Assumption {
    const { grid, covers } = this.tiling;
    let assumption = this.assumptions.get(placement);
    if (!assumption) {
      const losses: number[] = [];
      for (const edge of placement.inside) losses.push(edge, BORDER);
      for (const edge of placement.outline) losses.push(edge, JOIN);
      for (const cell of placement.cells) losses.push(covers[cell], BARE);
      assumption = {
        losses,
        denial: () => [this.placements.exclusionOf(placement), OPEN],
        words: () => placementWords(placement, grid),
        cells: placement.cells,
        plentiful: true,
      };
      this.assumptions.set(placement, assumption);
    }
    return assumption;
  }

  private coverable(): Cell[] {
    const { grid, covers, context } = this.tiling;
    return grid.cells.filter((cell) => context.knowledge.roots[covers[cell]] !== BARE);
  }

  private listRule(
    rank: number,
    cell: Cell,
    find: (list: PlacementList, masks: Masks) => Finding | undefined,
  ): Rule {
    const { tiling, placements } = this;
    const { lists } = this.listing;
    const { context, covers, grid, sides } = tiling;
    const earlier = grid.neighbours[cell].flatMap((next, side) =>
      next < cell ? { edge: sides[cell][side], next } : [],
    );
    const rule = {
      rank,
      cell,
      watches: this.watchesOf(cell),
      find(masks: Masks) {
        if (masks[covers[cell]] === BARE) return undefined;
        // Cells that are joined have the same placements left, so under an assumption one speaks for all.
        if (
          context.isAssuming &&
          earlier.some(({ edge, next }) => masks[edge] === JOIN && isShort(lists[next]))
        )
          return undefined;
        const own = lists[cell];
        const list =
          own && (!context.isAssuming || isShort(own))
            ? own
            : rank === Rank.TILES &&
              (!context.isAssuming || isHemmedIn(tiling, cell, masks)) &&
              growTiles(placements, cell, masks, GLANCE);
        return list ? find(list, masks) : undefined;
      },
    };
    this.listRules.push(rule);
    return rule;
  }

  /** All that bears on whether a cell's placements fit. */
  private watchesOf(cell: Cell): Unknown[] {
    const { tiling, placements } = this;
    const { grid, sides, covers, sizeOf, frame } = tiling;
    const list = this.listing.lists[cell];
    const reach = new Uint8Array(grid.cells.length);
    for (const each of [cell, ...(list ? [] : grid.neighbours[cell])]) reach[each] = 1;
    for (const { cells } of list?.live ?? []) for (const each of cells) reach[each] = 1;
    const watches = new Set([placements.anyClaim, covers[cell]]);
    for (const each of grid.cells) {
      if (!reach[each]) continue;
      watches.add(each);
      for (const side of sides[each]) watches.add(side);
      for (const { unknown } of tiling.pairs[each]) watches.add(unknown);
      if (frame.partial) watches.add(covers[each]);
      if (tiling.demands.touchingSizesDiffer)
        for (const near of [each, ...grid.neighbours[each]]) watches.add(sizeOf[near] ?? each);
    }
    return [...watches];
  }

  private rewatch(): void {
    const watches = this.tiling.grid.cells.map((cell) => this.watchesOf(cell));
    for (const rule of this.listRules) rule.watches = watches[rule.cell];
  }

  /** A shape that must be used lies somewhere. */
  private requiredRule(claim: Claim): Rule {
    const { placements, tiling } = this;
    const { required } = this.listing;
    const words = (): string => {
      const [some] = required.get(claim)?.all ?? [];
      return `can be the ${some?.shape.name ?? `shape of ${some?.cells.length ?? 'its'} cells`} that must be used`;
    };
    return {
      rank: Rank.PAIRS,
      watches: [
        placements.anyClaim,
        ...tiling.grid.cells,
        ...tiling.edges,
        ...tiling.covers,
        ...tiling.pairsAt(tiling.grid.cells),
      ],
      find(masks) {
        const list = required.get(claim);
        if (tiling.context.isAssuming && !isShort(list)) return undefined;
        return list && commonTo(placements, list, { origin: claim.quota.origin, words }, masks);
      },
    };
  }
}
