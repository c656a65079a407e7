import * as v from 'valibot';
import { InputError } from '../puzzle/input-error.ts';
import { parseWith } from '../puzzle/parse-with.ts';
import { afterSave, type Head, type RawDraft, rawDraftOf, readDraft, type Save, saveOf } from './records.ts';
import { listDrafts, loadDraft } from './recovery.ts';
import { type Kept, keptFor, keptSchema, ownerOf, readKept, readKeptOf, writeKept } from './shelf.ts';
import { readRawDraft, setDeleted, type Standing, writeConflictCopy, writeSaves } from './store.ts';

const FORMAT = 'omino-backup/1';

// Each record is checked by itself, so that one bad one does not cost the rest.
const backupSchema = v.strictObject({
  format: v.literal(FORMAT),
  drafts: v.array(v.unknown()),
  kept: v.array(v.unknown()),
});
const rawDraftSchema = v.strictObject({ head: v.unknown(), steps: v.unknown(), snapshots: v.unknown() });

/** What became of a backup's drafts, by number. */
export interface Restored {
  added: number;
  /** The backup had grown from the draft here. */
  updated: number;
  /** The draft here was the same, or had grown from the backup's. */
  unchanged: number;
  /** Each had work that the other lacked, so both are kept. */
  copied: number;
  /** The shelf of each other record that was missing here, or older. */
  readonly shelves: string[];
  /** Why each of the rest could not be read. */
  readonly faults: string[];
}

type Outcome = Exclude<keyof Restored, 'shelves' | 'faults'>;

/** Goes by the start alone, so that it knows a backup that is cut off, or too long to read twice. */
export const looksLikeBackup = (text: string): boolean =>
  /^\s*\{\s*"(?:format"\s*:\s*"omino-backup\/|drafts"|kept")/.test(text);

export const backupText = (drafts: readonly (RawDraft | undefined)[], kept: readonly unknown[]): string =>
  JSON.stringify({ format: FORMAT, drafts: drafts.filter(Boolean), kept });

/** The draft with the edits that the browser has refused to store, which is when a backup matters most. */
async function rawDraftWithPending(id: string): Promise<RawDraft | undefined> {
  const loaded = await loadDraft(id).catch(() => undefined);
  return loaded?.pending ? rawDraftOf(loaded.draft) : readRawDraft(id);
}

/** Every draft with its history, the bin and unreadable records included, and everything on the shelves. */
export async function writeBackup(): Promise<string> {
  const { heads, unreadable, refusal } = await listDrafts();
  const read = refusal ? rawDraftWithPending : readRawDraft;
  const drafts = await Promise.all([...heads, ...unreadable].map(({ id }) => read(id)));
  return backupText(drafts, await (refusal ? readKept().catch(() => []) : readKept()));
}

export async function writeBackupOf(id: string): Promise<string> {
  return backupText([await readRawDraft(id)], await readKeptOf(id));
}

/** The drafts that can be read, each as a save that is complete in itself. Why not the others goes into `faults`. */
function readDrafts(entries: readonly unknown[], faults: string[]): Save[] {
  const saves = new Map<string, Save>();
  for (const entry of entries) {
    try {
      const raw = parseWith(rawDraftSchema, entry, 'The record');
      const save = saveOf(readDraft(raw));
      if (saves.has(save.head.id)) throw new InputError('The backup lists one draft twice.');
      saves.set(save.head.id, { ...save, head: { ...save.head, deleted: (raw.head as Head).deleted } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  return [...saves.values()];
}

/** Finishes restoring a draft that its first write has found to stand so. `id` is where it ends up. */
async function settle(
  save: Save,
  standing: Standing,
  binned: ReadonlySet<string>,
): Promise<{ outcome: Outcome; id: string }> {
  const { id, deleted } = save.head;
  if (standing === 'absent') return { outcome: 'added', id };
  if (standing === 'older') return { outcome: 'updated', id };
  if (standing === 'diverged') {
    const copy = await writeConflictCopy(afterSave(save));
    return { outcome: copy.isNew ? 'copied' : 'unchanged', id: copy.id };
  }
  const putBack = !deleted && binned.has(id) && (await setDeleted(id, false));
  return { outcome: putBack ? 'added' : 'unchanged', id };
}

function readBackup(text: string): v.InferOutput<typeof backupSchema> {
  let data: { format?: unknown } | null = null;
  try {
    data = JSON.parse(text.trim());
  } catch {
    if (looksLikeBackup(text))
      throw new InputError('The file is cut off or damaged, so nothing was changed. Try another copy of it.');
  }
  const format = String(data?.format);
  if (format.startsWith('omino/'))
    throw new InputError('This file is one puzzle, not a backup. Use “Open…” for it.');
  if (!format.startsWith('omino-backup/')) throw new InputError('This file is not a backup of Omino Studio.');
  if (format !== FORMAT) throw new InputError('This backup was made by a newer version of Omino Studio.');
  return parseWith(backupSchema, data, 'The backup');
}

const stampOf = ({ shelf, key, updated }: Kept): string => JSON.stringify([shelf, key, updated]);

/** Adds what is missing and never replaces newer work. */
export async function restoreBackup(text: string): Promise<Restored> {
  const { drafts, kept } = readBackup(text);
  const restored: Restored = { added: 0, updated: 0, unchanged: 0, copied: 0, shelves: [], faults: [] };
  const saves = readDrafts(drafts, restored.faults);
  const binned = new Set((await listDrafts()).heads.filter(({ deleted }) => deleted).map(({ id }) => id));
  const standings = await writeSaves(saves);
  const idsHere = new Map<string, string>();
  for (const [index, save] of saves.entries()) {
    const { outcome, id } = await settle(save, standings[index], binned);
    restored[outcome]++;
    idsHere.set(save.head.id, id);
  }

  const present = new Set((await readKept()).filter((record) => v.is(keptSchema, record)).map(stampOf));
  for (const record of kept) {
    if (!v.is(keptSchema, record)) {
      restored.faults.push('A kept ruleset or play-test is damaged.');
      continue;
    }
    const id = idsHere.get(ownerOf(record.key));
    const here = id ? keptFor(id, record) : record;
    if (!present.has(stampOf(here)) && (await writeKept(here))) restored.shelves.push(here.shelf);
  }
  return restored;
}
