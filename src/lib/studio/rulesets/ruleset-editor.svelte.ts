import { refusalOf } from '$lib/drafts/database.ts';
import { Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import { listWords } from '$lib/english/words.ts';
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
import { carryingKinds, followingKinds } from '$lib/rules/composing/kinds.ts';
import { tidied } from '$lib/rules/composing/tidy.ts';
import type { Toast } from '../ui/toasts.svelte.ts';
import { Unfinished } from './unfinished.svelte.ts';

export type UnfinishedItem = ShelfItem<Design>;

const shelf = new Shelf('ruleset-drafts', 1, designSchema);

/** A ruleset being worked on, with its own undo. It is stored after every change until it is applied or discarded. */
export class RulesetEditor {
  readonly unfinished: Unfinished<Design>;
  /** Where changes wait: a draft's id, or the home page. */
  readonly place: () => string;
  private readonly kindsInUse: (() => readonly string[]) | undefined;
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

  /** `base` is the design in force, and `kindsInUse` tells of the clues of the puzzle under it, if there is one. */
  constructor(place: () => string, base: () => Design, kindsInUse?: () => readonly string[]) {
    this.unfinished = new Unfinished(shelf, place);
    this.place = place;
    this.kindsInUse = kindsInUse;
    this.base = base;
  }

  /** Takes up the latest changes from an earlier visit. */
  async resume(): Promise<void> {
    await this.unfinished.refresh();
    const [latest] = this.unfinished.others;
    if (latest && this.steps.length === 1) this.takeUp(latest);
  }

  /** Resumes, and keeps up with what other tabs leave unfinished. Returns the way to stop. */
  watch(): () => void {
    void this.resume();
    return this.unfinished.watch();
  }

  /** Goes on with other unfinished changes. The present ones stay stored beside them. */
  takeUp(item: UnfinishedItem): void {
    this.begin(item.value, item);
    if (this.changed) this.remark = { message: 'These are the changes that you left unfinished.' };
  }

  /** Starts on another design, leaving the present changes stored. It is stored itself once it is changed. */
  begin(design: Design, origin?: UnfinishedItem): void {
    this.unfinished.begin(origin);
    this.steps = [undefined, design];
    this.position = 1;
    this.naming = false;
    this.remark = undefined;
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

  /** The puzzle's kinds have changed, and applying these changes must not take that back. */
  follow(before: Design, after: Design): void {
    const { design } = this;
    this.steps = this.steps.map((step) => step && followingKinds(step, before, after));
    if (!sameDesign(design, this.design)) this.settle();
  }

  /** A puzzle keeps the kinds that its setter wrote, under any ruleset. */
  startFrom(start: Design): void {
    const design = this.kindsInUse ? carryingKinds(this.design, start, this.kindsInUse()) : start;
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
    this.unfinished.store(this.changed ? this.design : undefined).catch((error: unknown) => {
      if (!this.changed) return;
      this.remark = {
        message: `Until you apply them, a reload would lose these changes. ${refusalOf(error)}`,
        error: true,
      };
    });
  }
}
