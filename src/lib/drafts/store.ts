import { InputError } from '../puzzle/input-error.ts';
import { Channel } from './channel.ts';
import { entriesIn, resultOf, transact, under } from './database.ts';
import type { Draft } from './draft.ts';
import { includes, type Kinship, kinship, newId, type Revision, tipOf } from './lineage.ts';
import { type Head, type RawDraft, readHead, type Save, saveOf } from './records.ts';
import { type Kept, ownerOf, removeKeptOf } from './shelf.ts';

export interface Unreadable {
  readonly id: string;
  readonly reason: string;
}

/** How the stored draft stood to a save. It is `absent` if it is yet to be stored, and `gone` if it once was. */
export type Standing = Kinship | 'absent' | 'gone';

const isWritten = (standing: Standing): boolean => ['absent', 'older', 'same'].includes(standing);

/** Whether the save holds work that cannot go into the stored draft. */
export const isStranded = (standing: Standing): boolean => standing === 'diverged' || standing === 'gone';

export interface Change {
  readonly id: string;
  /** Absent if the draft only moved into or out of the bin, or was removed. */
  readonly tip?: Revision;
  /** What was removed along with the draft, for a tab that still has it open and may put it back. */
  readonly kept?: readonly Kept[];
}

const changes = new Channel<Change>('drafts');

/** Listens for writes by any tab, this one included. Returns the way to stop. */
export const onDraftChange = (listener: (change: Change) => void): (() => void) => changes.listen(listener);

function headOrFault(id: string, record: unknown): Head | Unreadable {
  try {
    return { ...readHead(record), id };
  } catch (error) {
    if (error instanceof InputError) return { id, reason: error.message };
    throw error;
  }
}

async function headIn(store: IDBObjectStore, id: string): Promise<Head | Unreadable | undefined> {
  const record: unknown = await resultOf(store.get(['draft', id]));
  return record === undefined ? undefined : headOrFault(id, record);
}

export const readStoredHead = (id: string): Promise<Head | Unreadable | undefined> =>
  transact('readonly', (store) => headIn(store, id));

export async function readHeads(): Promise<(Head | Unreadable)[]> {
  const entries = await transact('readonly', (store) => entriesIn(store, under('draft')));
  return entries.map(([[, id], record]) => headOrFault(id, record));
}

export function readRawDraft(id: string): Promise<RawDraft | undefined> {
  return transact('readonly', async (store) => {
    const [head, steps, snapshots = []] = await Promise.all([
      resultOf(store.get(['draft', id])),
      resultOf(store.getAll(under('step', id))),
      resultOf(store.get(['snapshots', id])),
    ]);
    return head === undefined ? undefined : { head, steps, snapshots };
  });
}

export function standingOf(stored: Head | Draft | undefined, { head, base }: Save): Standing {
  // A save holds only what changed since its base, so it is of no use where the base is missing.
  if (!stored) return base ? 'gone' : 'absent';
  const standing = kinship(stored.lineage, head.lineage);
  return standing === 'older' && base && !includes(stored.lineage, base) ? 'diverged' : standing;
}

/** The one place where a draft is written. It never replaces work that the save does not build on. */
async function applySave(store: IDBObjectStore, save: Save): Promise<Standing> {
  const { head, steps, snapshots } = save;
  const { id } = head;
  const stored = await headIn(store, id);
  if (stored && 'reason' in stored) return 'diverged';
  const standing = standingOf(stored, save);
  if (!isWritten(standing)) return standing;
  // An edit takes a draft out of the bin; noting its verdict does not. No save puts a stored draft there.
  const deleted = !stored ? head.deleted : standing === 'same' || head.deleted ? stored.deleted : undefined;
  store.put({ ...head, deleted }, ['draft', id]);
  for (const [index, step] of steps) store.put(step, ['step', id, index]);
  if (stored && stored.length > head.length) {
    store.delete(IDBKeyRange.bound(['step', id, head.length], ['step', id, Infinity]));
  }
  if (snapshots) store.put(snapshots, ['snapshots', id]);
  return standing;
}

/** Writes saves, each of a different draft, all together or not at all. */
export async function writeSaves(saves: readonly Save[]): Promise<Standing[]> {
  const standings = await transact('readwrite', (store) =>
    Promise.all(saves.map((save) => applySave(store, save))),
  );
  const written = saves.filter((_, index) => isWritten(standings[index]));
  changes.announce(written.map(({ head }) => ({ id: head.id, tip: tipOf(head.lineage) })));
  return standings;
}

export async function writeSave(save: Save): Promise<Standing> {
  return (await writeSaves([save]))[0];
}

/** Named after its last writer, so that two tabs which both meet the same clash make one copy. */
export function conflictCopyOf(draft: Draft): Draft {
  const { writer } = tipOf(draft.lineage);
  return { ...draft, id: writer === draft.id ? newId() : writer, conflictCopy: true };
}

/** Stores a draft beside the one that it clashes with. The copy is not new if the same clash was met before. */
export async function writeConflictCopy(draft: Draft): Promise<{ id: string; isNew: boolean }> {
  for (let copy = conflictCopyOf(draft); ; copy = { ...copy, id: newId() }) {
    const standing = await writeSave(saveOf(copy));
    if (standing !== 'diverged') return { id: copy.id, isNew: standing === 'absent' };
  }
}

/** Moves a draft into the bin or out of it, and says whether it had to move. */
export async function setDeleted(id: string, deleted: boolean): Promise<boolean> {
  const moved = await transact('readwrite', async (store) => {
    const head = await headIn(store, id);
    if (!head || 'reason' in head || Boolean(head.deleted) === deleted) return false;
    store.put({ ...head, deleted: deleted ? Date.now() : undefined }, ['draft', id]);
    return true;
  });
  if (moved) changes.announce([{ id }]);
  return moved;
}

/** Removes drafts for good, except any that another tab has since taken out of the bin. */
export async function purge(ids: readonly string[]): Promise<void> {
  const kept = await transact('readwrite', async (store) => {
    const removed = new Set<string>();
    for (const id of ids) {
      const head = await headIn(store, id);
      if (!head || 'reason' in head || !head.deleted) continue;
      for (const key of [['draft', id], ['snapshots', id], under('step', id)]) store.delete(key);
      removed.add(id);
    }
    return removeKeptOf(store, removed);
  });
  changes.announce(ids.map((id) => ({ id, kept: kept.filter(({ key }) => ownerOf(key) === id) })));
}
