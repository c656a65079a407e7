import { refusalOf } from './database.ts';
import type { Draft } from './draft.ts';
import type { JournalEntry } from './journal.ts';
import { includes, newId, revise, tipOf } from './lineage.ts';
import { type Save, saveOf } from './records.ts';
import { draftJournal, type LoadedDraft, readStoredDraft } from './recovery.ts';
import { conflictCopyOf, writeSave } from './store.ts';

export type SaveState =
  { readonly is: 'saved' | 'saving' } | { readonly is: 'refused'; readonly reason: string };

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
    if (this.draft.lineage === this.stored?.lineage) return { is: 'saved' };
    return this.refusal === undefined ? { is: 'saving' } : { is: 'refused', reason: this.refusal };
  }

  /** Whether closing the page now would lose an edit. */
  get atRisk(): boolean {
    return this.state.is !== 'saved' && this.noted?.value.head.lineage !== this.draft.lineage;
  }

  /** Saves a change that the setter made. */
  revise(draft: Draft): void {
    this.annotate({ ...draft, updated: Date.now(), lineage: revise(draft.lineage, this.writer) });
  }

  /** Saves a change that is not the setter's work, and so gives way to any other tab's. */
  annotate(draft: Draft): void {
    this.draft = draft;
    void this.flush();
  }

  /** Settles, and never rejects, once all is written or a write is refused. */
  flush(): Promise<void> {
    if (this.state.is !== 'saved') this.note();
    this.events.changed();
    return (this.writing ??= this.writeAll());
  }

  /** Takes up what another tab has saved, unless there is unsaved work here. */
  async catchUp(): Promise<void> {
    await this.writing;
    await this.takeStored();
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
    const { draft } = this;
    const standing = await writeSave(saveOf(draft, this.stored));
    if (standing === 'diverged') return this.fork();
    this.stored = draft;
    if (standing === 'newer') await this.takeStored();
  }

  private fork(): void {
    const copy = conflictCopyOf(this.draft);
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
    if (stored?.id !== id || this.state.is !== 'saved' || includes(lineage, tipOf(stored.lineage))) return;
    this.draft = this.stored = stored;
    this.writer = newId();
    this.events.changed();
  }
}
