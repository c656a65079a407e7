import { newId } from '$lib/drafts/lineage.ts';
import { Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
import { type Design, designSchema, named, sameDesign } from '$lib/rules/composing/design.ts';
import { KeptItems } from '../ui/kept-items.svelte.ts';

export type KeptItem = ShelfItem<Design>;

export const KEPT_RULESETS = 'rulesets';

const shelf = new Shelf(KEPT_RULESETS, 1, designSchema);

/** The setter's own rulesets. */
export class KeptRulesets extends KeptItems<Design> {
  protected readonly shelf = shelf;
  protected readonly noun = 'ruleset';

  /** The name with the lowest number after it that no kept ruleset has. */
  numbered(name: string): string {
    for (let number = 2; ; number++) {
      const suffix = ` ${number}`;
      const free = name.replace(/ \d+$/, '').slice(0, RULESET_LIMITS.name - suffix.length) + suffix;
      if (!this.withName(free)) return free;
    }
  }

  holds(design: Design): boolean {
    return this.items.some(({ value }) => sameDesign(value, design));
  }

  /** Takes the place of a kept ruleset of the same name. */
  async keep(design: Design): Promise<void> {
    const { name } = design.ruleset;
    const old = this.withName(name);
    const news = old
      ? { message: `Replaced the “${name}” that you had kept.`, action: this.undoing(old) }
      : { message: `Kept “${name}”. You can start puzzles from it on the home page.` };
    await this.attempt('kept', shelf.set(old?.key ?? newId(), design), news);
  }

  async rename({ key, value }: KeptItem, name: string): Promise<void> {
    if (this.withName(name))
      this.say({ message: `You already keep a ruleset named “${name}”.`, error: true });
    else await this.attempt('renamed', shelf.set(key, named(value, name)));
  }

  delete(item: KeptItem): Promise<void> {
    const news = { message: `Deleted “${item.value.ruleset.name}”.`, action: this.undoing(item) };
    return this.attempt('deleted', shelf.remove(item.key), news);
  }

  protected nameOf({ ruleset }: Design): string {
    return ruleset.name;
  }
}
