import { IntList } from '../../engine/int-list.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Quota } from '../tile-demands.ts';

/** What the closed tiles have claimed. Tiles are numbered as they close, so entering one forgets all later ones. */
export class ClaimLedger {
  private readonly quotas: readonly Quota[];
  /** For each quota, pairs of a tile's number and a key. */
  private readonly entries: readonly IntList[];

  constructor(quotas: readonly Quota[]) {
    this.quotas = quotas;
    this.entries = quotas.map(() => new IntList());
  }

  /** Returns the numbers of the tiles that overdraw a key together, if this one makes that happen. */
  enter(tile: Tile, number: number): number[] | undefined {
    for (let at = 0; at < this.quotas.length; at++) {
      const entries = this.entries[at];
      while (entries.length > 0 && entries.items[entries.length - 2] >= number) entries.length -= 2;
      for (const key of this.quotas[at].claims(tile)) {
        entries.push(number);
        entries.push(key);
        const claimants = claimantsOf(entries, key, number + 1);
        if (claimants.length > this.quotas[at].most(key)) return claimants;
      }
    }
    return undefined;
  }

  /** Whether the first so many tiles claim all that must be claimed. */
  isSatisfied(tileCount: number): boolean {
    return this.quotas.every(({ least }, at) =>
      [...(least ?? [])].every(
        ([key, count]) => claimantsOf(this.entries[at], key, tileCount).length >= count,
      ),
    );
  }
}

function claimantsOf({ items, length }: IntList, key: number, tileCount: number): number[] {
  const claimants: number[] = [];
  for (let at = 0; at < length && items[at] < tileCount; at += 2)
    if (items[at + 1] === key) claimants.push(items[at]);
  return claimants;
}
