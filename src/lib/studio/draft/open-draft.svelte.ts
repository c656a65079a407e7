import {
  type Draft,
  movedTo,
  newDraft,
  type Snapshot,
  type Step,
  withEdit,
  withoutLastEdit,
  withSnapshot,
  withVerdict,
} from '$lib/drafts/draft.ts';
import { checkWork } from '$lib/drafts/records.ts';
import { loadDraft, type LoadedDraft } from '$lib/drafts/recovery.ts';
import { Saver, type SaveState } from '$lib/drafts/saver.ts';
import { returnedTo } from '$lib/drafts/snapshot.ts';
import { onDraftChange } from '$lib/drafts/store.ts';
import { brokenLocks } from '$lib/guidance/design.ts';
import { redesigned } from '$lib/puzzle/design.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Clue, Puzzle } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';
import { untrack } from 'svelte';
import { lockedSentence } from '../tools/design-edits.ts';
import { toasts } from '../ui/toasts.svelte.ts';

export interface EditOptions {
  /** Edits in a row with the same key undo as one, such as the keystrokes of a title. */
  readonly mergeKey?: string;
}

const FORKED =
  'This draft was changed elsewhere at the same time. Both versions are kept: you are now working on a copy.';

let onScreen: OpenDraft | undefined;

/** The draft on screen. Every change goes through `edit`, and this one layer owns undo and saving. */
export class OpenDraft {
  private readonly saver: Saver;
  // The methods read the saver's plain copy, so that calling one from an effect subscribes to nothing.
  private shown: Draft = $state.raw()!;
  /** The last edit, for as long as the next may merge with it. */
  private mergeable: { readonly key: string; readonly work: Work } | undefined;

  saveState: SaveState = $state.raw({ is: 'saved' });
  /** It changes if a clash with another tab turns this draft into a copy. */
  readonly id: string = $derived(this.shown.id);
  readonly work: Work = $derived(this.shown.work);
  readonly puzzle: Puzzle = $derived(this.work.puzzle);
  readonly board: Board = $derived(new Board(this.puzzle));
  readonly steps: readonly Step[] = $derived(this.shown.steps);
  readonly position: number = $derived(this.shown.position);
  readonly snapshots: readonly Snapshot[] = $derived(this.shown.snapshots);
  readonly canUndo: boolean = $derived(this.position > 0);
  readonly canRedo: boolean = $derived(this.position < this.steps.length - 1);

  /** A work starts a new draft, which is stored at its first edit or `save`. */
  constructor(id: string, source: Work | LoadedDraft) {
    const loaded = 'draft' in source ? source : { draft: newDraft(source, id) };
    this.shown = loaded.draft;
    this.saver = new Saver(loaded, {
      changed: () => {
        this.shown = this.saver.draft;
        this.saveState = this.saver.state;
      },
      forked: () => untrack(() => toasts.show({ message: FORKED, error: true })),
    });
  }

  /**
   * Changes a draft from outside its workspace, as a toast does that may have outlived it. An `OpenDraft` kept
   * from then would clash with the one that has been opened since. Throws an `InputError` if nothing is saved.
   */
  static async change(id: string, change: (draft: OpenDraft) => void): Promise<void> {
    if (onScreen?.id === id) return change(onScreen);
    const loaded = await loadDraft(id);
    if (!loaded) throw new InputError('The draft has been deleted.');
    const draft = new OpenDraft(id, loaded);
    change(draft);
    await draft.saveOrThrow();
  }

  /** Whether closing the page now would lose an edit. */
  get atRisk(): boolean {
    return this.saver.atRisk;
  }

  /**
   * `label` names the edit in the timeline, such as "Add star r1c1". An edit that changes nothing is no step.
   * One that could not be opened again, such as a clue of a kind that the ruleset lacks, throws an `InputError`.
   * One that would take away a locked clue waits for the setter's yes.
   */
  edit(label: string, change: Partial<Work>, { mergeKey }: EditOptions = {}): void {
    const { draft } = this.saver;
    const work = { ...draft.work, ...change };
    const broken = brokenLocks(work);
    if (broken.length) return this.askToUnlock(label, work, broken);
    checkWork(work);
    if (withEdit(draft, label, work) === draft) return;
    const merges =
      mergeKey !== undefined && this.mergeable?.key === mergeKey && this.mergeable.work === draft.work;
    const base = merges ? withoutLastEdit(draft) : draft;
    const edited = withEdit(base, label, work);
    // Typing a letter and deleting it again leaves no step to merge with.
    this.mergeable = mergeKey === undefined || edited === base ? undefined : { key: mergeKey, work };
    this.saver.revise(edited);
  }

  private askToUnlock(label: string, work: Work, broken: readonly Clue[]): void {
    const asked = this.saver.draft.work;
    const locked = work.design?.locked.filter((clue) => !broken.includes(clue));
    const run = (): void => {
      // The edit is a whole work, so making it later would undo whatever came between.
      if (onScreen === this && this.saver.draft.work === asked)
        this.edit(label, { ...work, design: redesigned(work.design, { locked }) });
      else toasts.show({ message: 'The draft has changed since, so nothing was done.' });
    };
    const message = lockedSentence(broken, { work: asked, board: new Board(asked.puzzle) });
    untrack(() => toasts.show({ message, action: { label: 'Unlock and go on', run } }));
  }

  undo(): void {
    this.goTo(this.saver.draft.position - 1);
  }

  redo(): void {
    this.goTo(this.saver.draft.position + 1);
  }

  /** Goes to a step of the timeline, if there is one at that position. */
  goTo(position: number): void {
    const { draft } = this.saver;
    if (position === draft.position || !draft.steps[position]) return;
    const moved = movedTo(draft, position);
    checkWork(moved.work);
    this.mergeable = undefined;
    this.saver.revise(moved);
  }

  /** Records what the count said of the present work, for the timeline and the library. */
  noteVerdict(text: string): void {
    const { draft } = this.saver;
    if (draft.steps[draft.position].verdict !== text) this.saver.annotate(withVerdict(draft, text));
  }

  takeSnapshot(name: string): void {
    this.saver.revise(withSnapshot(this.saver.draft, name));
  }

  /** An edit like any other, so the work that it replaces is one undo away. */
  returnTo({ name, work }: Snapshot): void {
    this.edit(`Return to “${name}”`, returnedTo(work, this.saver.draft.work));
  }

  removeSnapshot({ id }: Snapshot): void {
    const { draft } = this.saver;
    this.saver.revise({ ...draft, snapshots: draft.snapshots.filter((snapshot) => snapshot.id !== id) });
  }

  restoreSnapshot(snapshot: Snapshot): void {
    const { draft } = this.saver;
    if (draft.snapshots.some(({ id }) => id === snapshot.id)) return;
    this.saver.revise({
      ...draft,
      snapshots: [...draft.snapshots, snapshot].sort((a, b) => a.time - b.time),
    });
  }

  /** Edits save themselves. This is for a new draft, and for trying again after a refusal. */
  save(): Promise<void> {
    return this.saver.flush();
  }

  async saveOrThrow(): Promise<void> {
    await this.save();
    const { state } = this.saver;
    if (state.is === 'refused') throw new InputError(state.reason);
  }

  /** Brings the draft back, from the bin or from being deleted for good. */
  putBack(): void {
    this.saver.revise(this.saver.draft);
  }

  /** Looks at the stored draft again. A tab that was asleep may have missed the news of a change. */
  catchUp(): Promise<void> {
    return this.saver.catchUp();
  }

  /** Marks this as the draft on screen, and keeps it up with other tabs. Returns the way to stop. */
  follow(): () => void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- for `change`
    onScreen = this;
    void this.catchUp();
    const stop = onDraftChange((change) => void this.saver.hear(change));
    return () => {
      if (onScreen === this) onScreen = undefined;
      stop();
    };
  }
}
