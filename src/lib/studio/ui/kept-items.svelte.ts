import { refusalOf } from '$lib/drafts/database.ts';
import type { Shelf, ShelfItem } from '$lib/drafts/shelf.ts';
import type { Toast } from './toasts.svelte.ts';

/** What the setter keeps by name on one shelf. Each change is told to `say`, with the way to undo it. */
export abstract class KeptItems<T> {
  items: readonly ShelfItem<T>[] = $state.raw([]);
  protected abstract readonly shelf: Shelf<T>;
  /** What one of them is called in an error. */
  protected abstract readonly noun: string;
  protected readonly say: (news: Toast) => void;

  constructor(say: (news: Toast) => void) {
    this.say = say;
  }

  /** Reads them, and again whenever any tab or a backup changes one. Returns the way to stop. */
  watch(): () => void {
    void this.refresh();
    return this.shelf.watch(() => void this.refresh());
  }

  /** The library already tells of storage that cannot be read. */
  async refresh(): Promise<void> {
    this.items = await this.shelf.list().catch(() => this.items);
  }

  withName(name: string): ShelfItem<T> | undefined {
    return this.items.find(({ value }) => this.nameOf(value) === name);
  }

  protected abstract nameOf(value: T): string;

  protected undoing({ key, value }: ShelfItem<T>): Toast['action'] {
    const news = { message: `“${this.nameOf(value)}” is back.` };
    return { label: 'Undo', run: () => void this.attempt('put back', this.shelf.set(key, value), news) };
  }

  protected async attempt(done: string, write: Promise<void>, news?: Toast): Promise<void> {
    await write.then(
      () => news && this.say(news),
      (error: unknown) =>
        this.say({ message: `The ${this.noun} could not be ${done}. ${refusalOf(error)}`, error: true }),
    );
    await this.refresh();
  }
}
