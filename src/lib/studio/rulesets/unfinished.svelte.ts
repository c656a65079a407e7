import { newId } from '$lib/drafts/lineage.ts';
import { ownerOf, Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import { type Design, designSchema, sameDesign } from '$lib/rules/composing/design.ts';

export type UnfinishedItem = ShelfItem<Design>;

const shelf = new Shelf('ruleset-drafts', 1, designSchema);

/**
 * The designs that were changed and not applied in one place: a draft, or the home page. Each stretch of work
 * writes under a key of its own, so neither another tab nor the next idea can overwrite it.
 */
export class Unfinished {
  private readonly place: () => string;
  private items: readonly UnfinishedItem[] = $state.raw([]);
  /** The end of the present work's key. Its start changes if the draft becomes a conflict copy. */
  private own = $state(newId());
  /** The record that the present work goes on from, and replaces. */
  private origin: UnfinishedItem | undefined = $state.raw();

  /** All but the present work, last changed first. */
  readonly others: readonly UnfinishedItem[] = $derived(
    this.items.filter((item) => item.key !== this.key && !isSame(item, this.origin)),
  );

  constructor(place: () => string) {
    this.place = place;
  }

  private get key(): string {
    return `${this.place()}:${this.own}`;
  }

  /** Storage that cannot be read holds none. */
  async refresh(): Promise<void> {
    const items = await shelf.list().catch(() => []);
    this.items = items.filter(({ key }) => ownerOf(key) === this.place());
  }

  /** Returns the way to stop. */
  watch(): () => void {
    return shelf.watch(() => void this.refresh());
  }

  /** Leaves the present work as it is stored, and starts on another. */
  begin(origin?: UnfinishedItem): void {
    this.own = newId();
    this.origin = origin;
  }

  /** Stores the present work, or with no design removes it. */
  async store(design: Design | undefined): Promise<void> {
    const { key, origin } = this;
    await (design ? shelf.set(key, design) : shelf.remove(key));
    if (!origin) return;
    // The tab that wrote it may have gone on with it since.
    const stored = await shelf.get(origin.key);
    if (stored && sameDesign(stored, origin.value)) await shelf.remove(origin.key);
    await this.refresh();
    if (this.origin === origin) this.origin = undefined;
  }

  /** Removes one of the others, and returns the way to put it back. */
  async remove({ key, value }: UnfinishedItem): Promise<() => Promise<void>> {
    await shelf.remove(key);
    return () => shelf.set(key, value);
  }
}

const isSame = (item: UnfinishedItem, other: UnfinishedItem | undefined): boolean =>
  item.key === other?.key && sameDesign(item.value, other.value);
