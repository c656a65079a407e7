import { refusalOf } from './database.ts';
import type { Draft } from './draft.ts';
import type { JournalEntry } from './journal.ts';
import { includes, kinship, newId, revise, tipOf } from './lineage.ts';
import { type Save, saveOf } from './records.ts';
import { draftJournal, type LoadedDraft, readStoredDraft } from './recovery.ts';
import { copyKept, type Kept, writeKept } from './shelf.ts';
import { type Change, conflictCopyOf, readStoredHead, writeSave } from './store.ts';

/** The draft was put in the bin, or removed for good, while it was open. */
type Removal = 'binned' | 'deleted';

export type SaveState =
  { readonly is: 'saved' | 'saving' | Removal } | { readonly is: 'refused'; readonly reason: string };

export interface SaverEvents {
  /** The draft, or the state of its saving, is different. */
  changed(): void;
  /** Another tab changed the draft at the same time, so this one goes on as a copy. */
  forked(): void;
}

/** Holds the latest version of an open draft, and keeps the stored one up with it. */
export class Saver {
  draft: Draft;
  private stored: Draft | undefined;
  private noted: JournalEntry<Save> | undefined;
  private refusal: string | undefined;
  private removal: Removal | undefined;
  /** What was kept with the draft when it was removed for good. */
  private removedKept: readonly Kept[] = [];
  private writer = newId();
  private writing: Promise<void> | undefined;
  private readonly events: SaverEvents;

  constructor({ draft, stored, pending }: LoadedDraft, events: SaverEvents) {
    this.draft = draft;
    this.stored = stored;
    this.noted = pending;
    this.events = events;
  }

  get state(): SaveState {
    if (!this.unsaved) return { is: this.removal ?? 'saved' };
    return this.refusal === undefined ? { is: 'saving' } : { is: 'refused', reason: this.refusal };
  }

  /** Whether closing the page now would lose an edit. */
  get atRisk(): boolean {
    return this.unsaved && this.noted?.value.head.lineage !== this.draft.lineage;
  }

  /** Saves a change that the setter made, which brings back a draft that was deleted. */
  revise(draft: Draft): void {
    if (this.removal === 'deleted') this.stored = undefined;
    this.annotate({ ...draft, updated: Date.now(), lineage: revise(draft.lineage, this.writer) });
  }

  /** Saves a change that is not the setter's work, and so gives way to any other tab's. */
  annotate(draft: Draft): void {
    this.draft = draft;
    void this.flush();
  }

  /** Settles, and never rejects, once all is written or a write is refused. */
  flush(): Promise<void> {
    if (this.unsaved) this.note();
    this.events.changed();
    return (this.writing ??= this.writeAll());
  }

  /** Takes in the news of a write by any tab. */
  async hear({ id, tip, kept }: Change): Promise<void> {
    if (id !== this.draft.id) return;
    if (kept?.length) this.removedKept = kept;
    const isOwn = tip && includes(this.draft.lineage, tip) && this.state.is !== 'deleted';
    if (!isOwn) await this.catchUp();
  }

  /** Takes up what another tab has saved, unless there is unsaved work here, and notices a deletion. */
  async catchUp(): Promise<void> {
    await this.writing;
    const { stored } = this;
    const head = await readStoredHead(this.draft.id).catch(() => null);
    if (head === null || (head && 'reason' in head) || !stored || this.unsaved) return;
    this.removal = !head ? 'deleted' : head.deleted ? 'binned' : undefined;
    this.events.changed();
    if (!head) return;
    const standing = kinship(head.lineage, stored.lineage);
    if (standing === 'same') return;
    if (standing !== 'older') return this.takeStored();
    // An old backup has taken the place of the deleted draft.
    this.stored = undefined;
    await this.flush();
  }

  private get unsaved(): boolean {
    return this.draft.lineage !== this.stored?.lineage;
  }

  private note(): void {
    const { id, lineage } = this.draft;
    const entry = draftJournal.note(`${id}:${tipOf(lineage).writer}`, saveOf(this.draft, this.stored));
    if (!entry) return;
    if (this.noted?.key !== entry.key) draftJournal.strike(this.noted);
    this.noted = entry;
  }

  private async writeAll(): Promise<void> {
    try {
      // Edits made in one go, as by one gesture, are written together.
      await Promise.resolve();
      while (this.draft !== this.stored) await this.writeOnce();
      this.refusal = undefined;
      draftJournal.strike(this.noted);
      this.noted = undefined;
    } catch (error) {
      this.refusal = refusalOf(error);
    }
    this.writing = undefined;
    this.events.changed();
  }

  private async writeOnce(): Promise<void> {
    const { draft, stored } = this;
    if (!stored) {
      // Before the draft, so that whatever hears of its return finds its records there.
      for (const kept of this.removedKept) await writeKept(kept);
      this.removedKept = [];
    }
    const standing = await writeSave(saveOf(draft, stored));
    if (standing === 'diverged') return this.fork();
    if (standing === 'gone') {
      // An edit is written again with the whole draft. A verdict is no reason to bring that back.
      this.removal = 'deleted';
      this.stored = this.unsaved ? undefined : draft;
      return;
    }
    if (standing === 'absent' || standing === 'older') this.removal = undefined;
    this.stored = draft;
    if (standing === 'newer') await this.takeStored();
  }

  private async fork(): Promise<void> {
    const { id } = conflictCopyOf(this.draft);
    // First, so that whatever follows the draft's id finds its records there.
    await copyKept(this.draft.id, id);
    const copy = { ...this.draft, id, conflictCopy: true };
    this.writer = newId();
    this.draft = { ...copy, lineage: revise(copy.lineage, this.writer) };
    this.stored = undefined;
    this.note();
    this.events.changed();
    this.events.forked();
  }

  private async takeStored(): Promise<void> {
    // If it cannot be read, the next edit here finds that out and goes on as a copy.
    const stored = await readStoredDraft(this.draft.id).catch(() => undefined);
    const { id, lineage } = this.draft;
    if (stored?.id !== id || this.unsaved || includes(lineage, tipOf(stored.lineage))) return;
    this.draft = this.stored = stored;
    this.writer = newId();
    this.events.changed();
  }
}
