import { refusalOf } from '$lib/drafts/database.ts';
import { newId } from '$lib/drafts/lineage.ts';
import { Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
import { sameKind } from '$lib/rules/composing/kinds.ts';
import type { Toast } from '../ui/toasts.svelte.ts';
import { writtenKindSchema } from './writing.ts';

export type KeptKind = ShelfItem<FormulaKind>;

export const KEPT_KINDS = 'kinds';

const shelf = new Shelf(KEPT_KINDS, 1, writtenKindSchema);

/** The kinds that the setter keeps for other puzzles. Each change is told to `say`, with the way to undo it. */
export class KeptKinds {
  items: readonly KeptKind[] = $state.raw([]);
  private readonly say: (news: Toast) => void;

  constructor(say: (news: Toast) => void) {
    this.say = say;
  }

  /** Reads them, and again whenever any tab or a backup changes one. Returns the way to stop. */
  watch(): () => void {
    void this.refresh();
    return shelf.watch(() => void this.refresh());
  }

  holds(kind: FormulaKind): boolean {
    return this.items.some(({ value }) => sameKind(value, kind));
  }

  withName(name: string): KeptKind | undefined {
    return this.items.find(({ value }) => value.name === name);
  }

  /** Beside any other of its name, unless it is to take the place of `old`. */
  keep(kind: FormulaKind, old?: KeptKind): Promise<void> {
    const news = old
      ? { message: `Replaced the “${kind.name}” that you had kept.`, action: this.undoing(old) }
      : { message: `Kept “${kind.name}”. Every puzzle has it under All clues.` };
    return this.attempt('kept', shelf.set(old?.key ?? newId(), kind), news);
  }

  delete(item: KeptKind): Promise<void> {
    const news = { message: `“${item.value.name}” is no longer kept.`, action: this.undoing(item) };
    return this.attempt('deleted', shelf.remove(item.key), news);
  }

  /** The library already tells of storage that cannot be read. */
  private async refresh(): Promise<void> {
    this.items = await shelf.list().catch(() => this.items);
  }

  private undoing({ key, value }: KeptKind): Toast['action'] {
    const news = { message: `“${value.name}” is back.` };
    return { label: 'Undo', run: () => void this.attempt('put back', shelf.set(key, value), news) };
  }

  private async attempt(done: string, write: Promise<void>, news: Toast): Promise<void> {
    await write.then(
      () => this.say(news),
      (error: unknown) =>
        this.say({ message: `The rule could not be ${done}. ${refusalOf(error)}`, error: true }),
    );
    await this.refresh();
  }
}
