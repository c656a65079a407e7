import type { Steps } from '../../counting/steps.ts';
import { countBits } from '../../engine/bits.ts';
import { originsOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import {
  growAllTiles,
  growTiles,
  mixed,
  type PlacementList,
  slideShapes,
  withFixedGrounds,
} from './lists.ts';
import type { Claim, PlacementPool } from './placements.ts';
import { BARE, type TileUnknowns } from './unknowns.ts';

/** From this budget on, it pays to list the whole grid's tiles in one go. */
const WHOLE_GRID = 20_000;

/** The lists of placements that a solver has made so far, and when it pays to make more. */
export class Listing {
  /** By cell. */
  readonly lists: (PlacementList | undefined)[];
  /** For each shape that must be used, where it can lie, once every cell has a list. */
  readonly required: Map<Claim, PlacementList | undefined>;
  private readonly tiling: TileUnknowns;
  private readonly placements: PlacementPool;
  /** By cell: the most steps in which it has failed to be listed, and how much was still open around it then. */
  private readonly failures: { budget: number; open: number }[] = [];
  private openWhenTidied = 0;

  constructor(tiling: TileUnknowns, placements: PlacementPool) {
    this.tiling = tiling;
    this.placements = placements;
    const claims = tiling.context.model.tiles.quotas.flatMap(({ least }, number) =>
      [...(least?.keys() ?? [])].map((key) => placements.claim(number, key)),
    );
    this.required = new Map(claims.map((claim) => [claim, undefined]));
    const { orientations } = tiling.frame.catalogue;
    this.lists = orientations ? slideShapes(placements, orientations) : [];
  }

  /** Lists the tiles of every cell that can be done within the budget. */
  *extend(budget: number): Steps<'same' | 'tidied' | 'grown'> {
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
    if (!isNew && Math.abs(open - this.openWhenTidied) <= this.listed() / 5000) return 'same';
    this.openWhenTidied = open;
    this.tidy();
    return isNew ? 'grown' : 'tidied';
  }

  rewind(): void {
    const { lists, tiling } = this;
    if (!tiling.frame.catalogue.orientations) lists.length = 0;
    for (const list of lists) if (list) list.live = mixed(list.all);
    for (const claim of this.required.keys()) this.required.set(claim, undefined);
    this.failures.length = this.openWhenTidied = 0;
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
}
