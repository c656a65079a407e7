import { newId } from '$lib/drafts/lineage.ts';
import { Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
import { sameKind } from '$lib/rules/composing/kinds.ts';
import { KeptItems } from '../ui/kept-items.svelte.ts';
import { writtenKindSchema } from './writing.ts';

export type KeptKind = ShelfItem<FormulaKind>;

export const KEPT_KINDS = 'kinds';

const shelf = new Shelf(KEPT_KINDS, 1, writtenKindSchema);

/** The kinds that the setter keeps for other puzzles. */
export class KeptKinds extends KeptItems<FormulaKind> {
  protected readonly shelf = shelf;
  protected readonly noun = 'rule';

  holds(kind: FormulaKind): boolean {
    return this.items.some(({ value }) => sameKind(value, kind));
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

  protected nameOf({ name }: FormulaKind): string {
    return name;
  }
}
