import type { Steps } from '../../counting/steps.ts';
import { atMostOneBit, countBits } from '../../engine/bits.ts';
import type { Model } from '../../model/model.ts';
import { originsOf } from '../../model/origin.ts';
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
import {
  growAllTiles,
  growTiles,
  isHemmedIn,
  mixed,
  type PlacementList,
  slideShapes,
  withFixedGrounds,
} from './lists.ts';
import { type Claim, OPEN, Placement, PlacementPool } from './placements.ts';
import { whyNoneOffends } from './ruled-out.ts';
import { clueFilters } from './tried-on-clues.ts';
import { BARE, BORDER, COVERED, JOIN, TileUnknowns } from './unknowns.ts';

/** A cell with no list of its own is given this many steps to grow one, each time that it is looked at. */
const GLANCE = 24;
/** From this budget on, it pays to list the whole grid's tiles in one go. */
const WHOLE_GRID = 20_000;
/** An assumption is not followed through a list that is longer than this. */
const LONGEST_IN_A_WHAT_IF = 100;

const isShort = (list: PlacementList | undefined): boolean =>
  list !== undefined && list.live.length <= LONGEST_IN_A_WHAT_IF;

/** How a person finds a hidden tiling. */
export class TileLogic implements LayerLogic {
  private readonly tiling: TileUnknowns;
  private readonly placements: PlacementPool;
  private readonly lists: (PlacementList | undefined)[];
  /** By cell: the most steps in which it has failed to be listed, and how much was still open around it then. */
  private readonly failures: { budget: number; open: number }[] = [];
  private openWhenTidied = 0;
  private readonly assumptions = new Map<Placement, Assumption>();
  private readonly listRules: { readonly cell: Cell; watches: readonly Unknown[] }[] = [];
  /** For each shape that must be used, where it can lie, once every cell has a list. */
  private readonly required: Map<Claim, PlacementList | undefined>;

  constructor(context: Context, space: TileSpace) {
    this.tiling = new TileUnknowns(context, space);
    this.placements = new PlacementPool(this.tiling);
    const claims = context.model.tiles.quotas.flatMap(({ least }, number) =>
      [...(least?.keys() ?? [])].map((key) => this.placements.claim(number, key)),
    );
    this.required = new Map(claims.map((claim) => [claim, undefined]));
    const { orientations } = space.catalogue;
    this.lists = orientations ? slideShapes(this.placements, orientations) : [];
  }

  answer({ topic, cells: [a, b] }: Question): Answer | undefined {
    if (topic === IN_TILE) return { unknown: this.tiling.covers[a], yes: COVERED };
    return topic === SAME_TILE ? { unknown: this.tiling.between(a, b), yes: JOIN } : undefined;
  }

  relate(model: Model): void {
    relatePairs(model);
  }

  rules(clues: readonly Constraint[]): Rule[] {
    const { tiling, placements, lists } = this;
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
      ...[...this.required.keys()].map((claim) => this.requiredRule(claim)),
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

  /** Lists the tiles of every cell that can be done within the budget. */
  *lookFurther(budget: number, reasoner: Reasoner): Steps<boolean> {
    const { tiling, placements, lists, failures } = this;
    const { masks } = tiling.context.knowledge;
    const open = masks.reduce(
      (sum, mask, unknown) => sum + (unknown <= placements.anyClaim ? countBits(mask) : 0),
      0,
    );
    let isNew = false;
    const isUnlisted = (cell: Cell): boolean => !lists[cell] && masks[tiling.covers[cell]] !== BARE;
    if (budget >= WHOLE_GRID && tiling.grid.cells.some(isUnlisted)) {
      const all = yield* growAllTiles(placements, masks, budget);
      all?.forEach((list, cell) => (lists[cell] ??= list));
      isNew = all !== undefined;
    }
    for (const cell of tiling.grid.cells) {
      // A long walk is worth repeating only once a fair amount more is known.
      const wasTried = failures[cell]?.budget >= budget && failures[cell].open - open < Math.sqrt(budget) / 8;
      if (wasTried || !isUnlisted(cell)) continue;
      const list = growTiles(placements, cell, masks, budget);
      yield;
      if (!list) failures[cell] = { budget, open };
      else {
        const kept = withFixedGrounds(list, masks);
        for (const mate of tiling.groupOf(cell, masks)) lists[mate] ??= { ...kept };
        isNew = true;
      }
    }
    if (this.listRequired()) isNew = true;
    if (isNew || Math.abs(open - this.openWhenTidied) > this.listed() / 5000) {
      this.openWhenTidied = open;
      this.tidy();
      reasoner.rewatch(isNew ? Rank.TILES : undefined);
    }
    return isNew;
  }

  rewind(): void {
    const { lists, tiling } = this;
    if (!tiling.frame.catalogue.orientations) lists.length = 0;
    for (const list of lists) if (list) list.live = mixed(list.all);
    for (const claim of this.required.keys()) this.required.set(claim, undefined);
    this.failures.length = this.openWhenTidied = 0;
    this.rewatch();
  }

  *splits(most: number): Generator<Split> {
    const { tiling, placements, lists } = this;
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
    const list = this.lists[cell] ?? growTiles(this.placements, cell, masks, 2000);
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
    const { tiling, placements, lists } = this;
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
    const list = this.lists[cell];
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

  /** How many placements the lists hold, which is what tidying them costs. */
  private listed(): number {
    return this.lists.reduce((sum, list) => sum + (list?.live.length ?? 0), 0);
  }

  /** Drops from the lists what no longer fits, which it never will again. */
  private tidy(): void {
    const { masks } = this.tiling.context.knowledge;
    for (const list of [...this.lists, ...this.required.values()])
      if (list) list.live = list.live.filter((placement) => this.placements.fits(placement, masks));
    this.rewatch();
  }

  private rewatch(): void {
    const watches = this.tiling.grid.cells.map((cell) => this.watchesOf(cell));
    for (const rule of this.listRules) rule.watches = watches[rule.cell];
  }

  /** False if there is nothing new to list, or not yet. */
  private listRequired(): boolean {
    const { tiling, placements, lists, required } = this;
    const { context, grid, covers } = tiling;
    const { masks } = context.knowledge;
    if (
      [...required.values()].every(Boolean) ||
      grid.cells.some((cell) => !lists[cell] && masks[covers[cell]] !== BARE)
    )
      return false;
    const all = [...new Set(lists.flatMap((list) => list?.all ?? []))];
    const parts = lists.flatMap((list) => list?.grounds(masks) ?? []);
    const bare = context.knowledge.lostBy(
      covers.filter((_, cell) => !lists[cell]),
      masks,
    );
    const grounds = {
      needs: parts.reduce((needs, part) => needs.addAll(part.needs), bare),
      origin: originsOf(parts),
    };
    for (const claim of required.keys()) {
      const own = all.filter((placement) => placements.claimsOf(placement).includes(claim));
      required.set(claim, {
        all: own,
        live: own,
        vast: lists.some((list) => list?.vast),
        grounds: () => grounds,
      });
    }
    return true;
  }

  /** A shape that must be used lies somewhere. */
  private requiredRule(claim: Claim): Rule {
    const { placements, tiling, required } = this;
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
