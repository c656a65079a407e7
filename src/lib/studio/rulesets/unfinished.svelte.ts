import { newId } from '$lib/drafts/lineage.ts';
import { ownerOf, type Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import { spelling } from '$lib/rules/composing/spelling.ts';

/**
 * The rulesets or kinds that were changed and not applied in one place: a draft, or the home page. Each stretch of work
 * writes under a key of its own, so neither another tab nor the next idea can overwrite it.
 */
export class Unfinished<Value> {
  private readonly shelf: Shelf<Value>;
  private readonly place: () => string;
  private items: readonly ShelfItem<Value>[] = $state.raw([]);
  /** The end of the present work's key. Its start changes if the draft becomes a conflict copy. */
  private own = $state(newId());
  /** The record that the present work goes on from, and replaces. */
  private origin: ShelfItem<Value> | undefined = $state.raw();

  /** All but the present work, last changed first. */
  readonly others: readonly ShelfItem<Value>[] = $derived(
    this.items.filter((item) => item.key !== this.key && !isSame(item, this.origin)),
  );

  constructor(shelf: Shelf<Value>, place: () => string) {
    this.shelf = shelf;
    this.place = place;
  }

  private get key(): string {
    return `${this.place()}:${this.own}`;
  }

  /** Storage that cannot be read holds none. */
  async refresh(): Promise<void> {
    const items = await this.shelf.list().catch(() => []);
    this.items = items.filter(({ key }) => ownerOf(key) === this.place());
  }

  /** Returns the way to stop. */
  watch(): () => void {
    return this.shelf.watch(() => void this.refresh());
  }

  /** Leaves the present work as it is stored, and starts on another. */
  begin(origin?: ShelfItem<Value>): void {
    this.own = newId();
    this.origin = origin;
  }

  /** Stores the present work, or with none removes it. */
  async store(value: Value | undefined): Promise<void> {
    const { key, origin } = this;
    await (value ? this.shelf.set(key, value) : this.shelf.remove(key));
    if (!origin) return;
    // The tab that wrote it may have gone on with it since.
    const stored = await this.shelf.get(origin.key);
    if (stored && spelling(stored) === spelling(origin.value)) await this.shelf.remove(origin.key);
    await this.refresh();
    if (this.origin === origin) this.origin = undefined;
  }

  /** Removes one of the others, and returns the way to put it back. */
  async remove({ key, value }: ShelfItem<Value>): Promise<() => Promise<void>> {
    await this.shelf.remove(key);
    return () => this.shelf.set(key, value);
  }
}

const isSame = (item: ShelfItem<unknown>, other: ShelfItem<unknown> | undefined): boolean =>
  item.key === other?.key && spelling(item.value) === spelling(other.value);
