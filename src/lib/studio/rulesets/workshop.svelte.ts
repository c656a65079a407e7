import { refusalOf } from '$lib/drafts/database.ts';
import { Shelf } from '$lib/drafts/shelf.ts';
import type { Tiling } from '$lib/puzzle/ruleset.ts';
import {
  type Design,
  designFaults,
  designSchema,
  honestlyNamed,
  named,
  sameDesign,
  sameRules,
} from '$lib/rules/composing/design.ts';
import { tidied } from '$lib/rules/composing/tidy.ts';
import { listWords } from '$lib/rules/tiling/words.ts';
import type { Toast } from '../ui/toasts.svelte.ts';

/** Designs that were changed and not applied, by the draft that they are for. */
const unapplied = new Shelf('ruleset-drafts', 1, designSchema);

/** A ruleset being worked on, with its own undo. It is stored after every change until it is applied or discarded. */
export class Workshop {
  private readonly key: () => string;
  private readonly base: () => Design;
  /** Undefined stands for the base, whatever that has become. */
  private steps: readonly (Design | undefined)[] = $state.raw([undefined]);
  private position = $state(0);
  /** The last change was to the name, so that the next keystroke joins it. */
  private naming = false;

  /** What the setter should know about the last thing done. */
  remark: Toast | undefined = $state.raw();
  readonly design: Design = $derived.by(() => this.steps[this.position] ?? this.base());
  readonly changed: boolean = $derived.by(() => !sameDesign(this.design, this.base()));
  readonly faults: readonly string[] = $derived(designFaults(this.design));
  readonly canUndo: boolean = $derived(this.position > 0);
  readonly canRedo: boolean = $derived(this.position < this.steps.length - 1);

  /** `base` is the design in force, and `key` names the place where changes to it wait. */
  constructor(key: () => string, base: () => Design) {
    this.key = key;
    this.base = base;
  }

  /** Takes up changes from an earlier visit. Storage that cannot be read holds none. */
  async resume(): Promise<void> {
    const design = await unapplied.get(this.key()).catch(() => undefined);
    if (!design || this.steps.length > 1) return;
    this.steps = [undefined, design];
    this.position = 1;
    if (this.changed) this.remark = { message: 'These are the changes that you left unfinished.' };
  }

  change(edited: Design): void {
    const { design, dropped } = tidied(edited, this.design);
    const message = dropped.length ? `This also removed ${listWords(dropped, 'and')}.` : undefined;
    this.push(honestlyNamed(design), message);
  }

  changeTiling(tiling: Tiling): void {
    const { size, ruleset } = this.design;
    this.change({ size, ruleset: { ...ruleset, tiling } });
  }

  rename(name: string): void {
    if (this.naming) this.position--;
    this.naming = this.push(named(this.design, name));
  }

  startFrom(design: Design): void {
    const replaces = this.changed && !sameRules(design, this.design);
    this.push(design, replaces ? `“${design.ruleset.name}” replaced your changes.` : undefined);
  }

  discard(): void {
    this.push(undefined, 'Your changes were discarded.');
  }

  travel(by: 1 | -1): void {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return;
    this.position += by;
    this.settle();
  }

  /** The design has gone into a puzzle, so nothing is waiting any more. */
  finish(): void {
    this.steps = [undefined];
    this.position = 0;
    this.settle();
  }

  /** Says whether that made a step. */
  private push(design: Design | undefined, undoable?: string): boolean {
    const step = design && !sameDesign(design, this.base()) ? design : undefined;
    const differs = !sameDesign(design ?? this.base(), this.design);
    this.steps = [...this.steps.slice(0, this.position + 1), ...(differs ? [step] : [])];
    this.position = this.steps.length - 1;
    this.settle();
    if (differs && undoable)
      this.remark = { message: undoable, action: { label: 'Undo', run: () => this.travel(-1) } };
    return differs;
  }

  private settle(): void {
    this.naming = false;
    this.remark = undefined;
    const stored = this.changed ? unapplied.set(this.key(), this.design) : unapplied.remove(this.key());
    stored.catch((error: unknown) => {
      if (!this.changed) return;
      this.remark = {
        message: `Until you apply them, a reload would lose these changes. ${refusalOf(error)}`,
        error: true,
      };
    });
  }
}
