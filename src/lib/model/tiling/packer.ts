import { IntList } from '../../engine/int-list.ts';
import { type Literal, not } from '../../engine/literal.ts';
import type { Planner } from '../../engine/planner.ts';
import type { Random } from '../../engine/random.ts';
import type { Store } from '../../engine/store.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
import { countPlacements, type Placements } from './placements.ts';
import { ScratchTile } from './scratch-tile.ts';

/** Placements looked at for one plan. That takes about as long as a hundred conflicts. */
const EFFORT = 1_000_000;
/** With more or larger placements, shapes are too plentiful for the packing to be the hard part. */
const MOST_PLACEMENTS = 30_000;
const LARGEST_TILE = 6;

/** It knows nothing of uncovered cells, or of the sizes of a tile's neighbours. */
export const isWorthPacking = (
  { demands, partial, catalogue }: Frame,
  lists: readonly Placements[],
): boolean =>
  demands.quotas.length > 0 &&
  !partial &&
  !demands.touchingSizesDiffer &&
  Math.max(...catalogue.sizes) <= LARGEST_TILE &&
  countPlacements(lists) <= MOST_PLACEMENTS;

/**
 * Fits tiles together with no regard for digits. Where each shape may be used only so often, most of a search's dead
 * ends are in the packing, and Algorithm X on plain lists gets through those far faster than learning does.
 */
export class Packer implements Planner {
  private readonly frame: Frame;
  private readonly facts: TilingFacts;
  private readonly lists: readonly Placements[];
  /** Placement `p` has the `items` from `starts[p]` on: its cells, and then the keys that it claims. */
  private readonly starts = new IntList();
  private readonly items = new IntList();
  /** By placement: its joins and its borders. */
  private readonly edges: Int32Array[] = [];
  /** By item: how many more tiles may have it, how many of those need not, and how many live placements do. */
  private readonly room: number[];
  private readonly spare: number[];
  private counts = new Int32Array(0);
  /** The live placements at each depth, one list after another. */
  private readonly live = new IntList();
  private effort = 0;

  constructor(frame: Frame, facts: TilingFacts, lists: readonly Placements[]) {
    this.frame = frame;
    this.facts = facts;
    this.lists = lists;
    this.room = Array.from(frame.ranks, (rank) => (rank < 0 ? 0 : 1));
    this.spare = this.room.map(() => 0);
  }

  plan({ truth }: Store, random: Random): Literal[] | undefined {
    // Most searches end before they ask for a plan.
    if (!this.starts.length) this.list();
    const possible = this.edges.flatMap((edges, placement) =>
      edges.some((edge) => truth[not(edge)]) ? [] : placement,
    );
    this.live.length = 0;
    for (const placement of this.shuffled(possible, random)) this.live.push(placement);
    this.effort = EFFORT;
    return this.pack(0, possible.length)?.flatMap((placement) => [...this.edges[placement]]);
  }

  /** Shapes that must be used and have few placements tend to go first, or they would be left over at the end. */
  private shuffled(placements: number[], random: Random): number[] {
    const { counts, room, spare, starts, items } = this;
    const itemsOf = (placement: number): Int32Array =>
      items.items.subarray(starts.items[placement], starts.items[placement + 1]);
    counts.fill(0);
    for (const placement of placements) for (const item of itemsOf(placement)) counts[item]++;
    const turns = new Float64Array(this.edges.length);
    for (const placement of placements) {
      let need = 1e-4;
      for (const item of itemsOf(placement))
        if (item >= this.frame.ranks.length) need += (room[item] - spare[item]) / counts[item];
      turns[placement] = -Math.log(random.next()) / need ** 2;
    }
    return placements.sort((a, b) => turns[a] - turns[b]);
  }

  /** Keeps those of some live placements that still fit, and tries each over the item that has fewest. */
  private pack(from: number, to: number): number[] | undefined {
    const { room, spare, counts } = this;
    const [starts, items] = [this.starts.items, this.items.items];
    this.effort -= to - from + 8;
    this.live.length = to;
    this.live.reserve(to - from);
    const live = this.live.items;
    let end = to;
    counts.fill(0);
    for (let at = from; at < to; at++) {
      const placement = live[at];
      const last = starts[placement + 1];
      let place = last - 1;
      while (place >= starts[placement] && room[items[place]] > 0) place--;
      if (place >= starts[placement]) continue;
      while (++place < last) counts[items[place]]++;
      live[end++] = placement;
    }
    let scarcest = -1;
    for (let item = 0; item < room.length; item++) {
      if (room[item] > spare[item] && (scarcest < 0 || counts[item] < counts[scarcest])) scarcest = item;
    }
    if (scarcest < 0) return [];
    for (let at = to, left = counts[scarcest]; left > 0 && this.effort > 0; at++) {
      const placement = live[at];
      const [first, last] = [starts[placement], starts[placement + 1]];
      let place = first;
      while (place < last && items[place] !== scarcest) place++;
      if (place === last) continue;
      left--;
      for (place = first; place < last; place++) room[items[place]]--;
      const rest = this.pack(to, end);
      for (place = first; place < last; place++) room[items[place]]++;
      if (rest) return [placement, ...rest];
    }
    return undefined;
  }

  private list(): void {
    const { frame, facts, room, spare, items } = this;
    const { quotas } = frame.demands;
    const byKey = quotas.map(() => new Map<number, number>());
    const itemOf = (quota: number, key: number): number => {
      if (!byKey[quota].has(key)) {
        const most = Math.min(quotas[quota].most(key), frame.ranks.length);
        byKey[quota].set(key, room.push(most) - 1);
        spare.push(most - (quotas[quota].least?.get(key) ?? 0));
      }
      return byKey[quota].get(key) as number;
    };
    const tile = new ScratchTile(frame);
    this.starts.push(0);
    for (const { count, starts, cells } of this.lists) {
      for (let placement = 0; placement < count; placement++) {
        tile.fill(cells, starts[placement], starts[placement + 1]);
        const edges: Literal[] = [];
        for (const cell of tile.cells) {
          items.push(cell);
          facts.neighbours[cell].forEach((next, side) => {
            if (!tile.has(next)) edges.push(not(facts.joins[cell][side]));
            else if (next > cell) edges.push(facts.joins[cell][side]);
          });
        }
        quotas.forEach((quota, at) => quota.claims(tile).forEach((key) => items.push(itemOf(at, key))));
        this.starts.push(items.length);
        this.edges.push(Int32Array.from(edges));
      }
    }
    this.counts = new Int32Array(room.length);
  }
}
