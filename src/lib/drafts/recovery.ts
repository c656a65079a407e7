// Reading drafts. Whatever a closed page left in the journal is written first, and if the browser still
// refuses that, it is laid over what is stored: either way the setter gets back the last thing they saw.
import { InputError } from '../puzzle/input-error.ts';
import { refusalOf } from './database.ts';
import type { Draft } from './draft.ts';
import { Journal, type JournalEntry } from './journal.ts';
import { newId } from './lineage.ts';
import {
  afterSave,
  draftFromHead,
  type Head,
  readDraft,
  readHead,
  type Save,
  saveSchema,
} from './records.ts';
import { copyKept } from './shelf.ts';
import {
  isStranded,
  readHeads,
  readRawDraft,
  standingOf,
  type Unreadable,
  writeConflictCopy,
  writeSave,
} from './store.ts';

export const draftJournal = new Journal('draft', saveSchema);

export interface Listing {
  /** Last changed first, the bin included. */
  readonly heads: readonly Head[];
  readonly unreadable: readonly Unreadable[];
  /** Why the browser's storage is not working, if it is not. */
  readonly refusal?: string;
}

export interface LoadedDraft {
  readonly draft: Draft;
  /** What IndexedDB holds, which is `draft` itself unless a write was refused. */
  readonly stored?: Draft;
  /** The refused write. */
  readonly pending?: JournalEntry<Save>;
}

interface Refused {
  readonly entry: JournalEntry<Save>;
  readonly refusal: string;
}

/** Returns the writes that the browser still refuses, oldest first. */
async function replayJournal(): Promise<Refused[]> {
  const refused: Refused[] = [];
  for (const entry of draftJournal.entries().sort((a, b) => a.value.head.updated - b.value.head.updated)) {
    const save = entry.value;
    try {
      if (isStranded(await writeSave(save))) {
        const copy = await writeConflictCopy({
          ...draftFromHead(save.head),
          snapshots: save.snapshots ?? [],
        });
        if (copy.isNew) await copyKept(save.head.id, copy.id);
      }
      draftJournal.strike(entry);
    } catch (error) {
      refused.push({ entry, refusal: refusalOf(error) });
    }
  }
  return refused;
}

export async function listDrafts(): Promise<Listing> {
  const refused = await replayJournal();
  let refusal = refused.at(0)?.refusal;
  const records: (Head | Unreadable)[] = await readHeads().catch((error: unknown) => {
    refusal = refusalOf(error);
    return [];
  });
  const heads = new Map(
    records.filter((record): record is Head => !('reason' in record)).map((head) => [head.id, head]),
  );
  for (const { entry } of refused) {
    const { head } = entry.value;
    if (standingOf(heads.get(head.id), entry.value) !== 'newer') heads.set(head.id, head);
  }
  return {
    heads: [...heads.values()].sort((a, b) => b.updated - a.updated),
    unreadable: records.filter((record) => 'reason' in record),
    refusal,
  };
}

export async function readStoredDraft(id: string): Promise<Draft | undefined> {
  const raw = await readRawDraft(id);
  return raw && { ...readDraft(raw), id };
}

/** Undefined if there is no such draft. Throws an `InputError` if it cannot be read. */
export async function loadDraft(id: string): Promise<LoadedDraft | undefined> {
  const pending = (await replayJournal()).findLast(({ entry }) => entry.value.head.id === id)?.entry;
  const stored = await readStoredDraft(id).catch((error: unknown) => {
    if (!pending) throw new InputError(refusalOf(error));
    return undefined;
  });
  if (pending) {
    const standing = standingOf(stored, pending.value);
    if (isStranded(standing)) return { draft: draftFromHead(pending.value.head), pending };
    if (standing !== 'newer') return { draft: afterSave(pending.value, stored), stored, pending };
  }
  return stored && { draft: stored, stored };
}

/** A new draft with the present work of one whose history cannot be read, which is left as it is. */
export async function salvageDraft(id: string): Promise<Draft | undefined> {
  try {
    const copy = { ...draftFromHead(readHead((await readRawDraft(id))?.head)), id: newId() };
    // The puzzle opens even if the browser will store nothing.
    await copyKept(id, copy.id).catch(() => undefined);
    return copy;
  } catch {
    return undefined;
  }
}
