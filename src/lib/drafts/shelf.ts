import * as v from 'valibot';
import { InputError } from '../puzzle/input-error.ts';
import { Channel } from './channel.ts';
import { entriesIn, refusalOf, resultOf, transact, under } from './database.ts';
import { Journal } from './journal.ts';
import { timeSchema } from './records.ts';

/** One thing on a shelf, as it is stored, journalled and backed up. `version` is the shelf's own, for `value`. */
export const keptSchema = v.strictObject({
  shelf: v.string(),
  key: v.string(),
  version: v.number(),
  updated: timeSchema,
  value: v.unknown(),
});

export type Kept = v.InferOutput<typeof keptSchema>;

export interface ShelfItem<T> {
  readonly key: string;
  readonly value: T;
  readonly updated: number;
}

const journal = new Journal('kept', keptSchema);

/** Carries the names of the shelves that changed. */
const changes = new Channel<string>('shelves');

const keyOf = ({ shelf, key }: Kept): string[] => ['kept', shelf, key];

/** The draft that a key belongs to, if there is one with that id. */
export const ownerOf = (key: string): string => key.split(':')[0];

/** The same record for another draft. */
export const keptFor = (id: string, kept: Kept): Kept => ({
  ...kept,
  key: id + kept.key.slice(ownerOf(kept.key).length),
});

/** Writes unless the stored record is unreadable, later or of a newer version, and says whether it did. */
export async function writeKept(kept: Kept): Promise<boolean> {
  const written = await transact('readwrite', async (store) => {
    const stored: unknown = await resultOf(store.get(keyOf(kept)));
    const superseded =
      v.is(keptSchema, stored) && stored.updated <= kept.updated && stored.version <= kept.version;
    if (stored !== undefined && !superseded) return false;
    store.put(kept, keyOf(kept));
    return true;
  });
  if (written) changes.announce([kept.shelf]);
  return written;
}

/** Returns the writes that the browser still refuses, which stay in the journal. */
async function replayJournal(): Promise<Kept[]> {
  const refused: Kept[] = [];
  for (const entry of journal.entries()) {
    await writeKept(entry.value).then(
      () => journal.strike(entry),
      () => refused.push(entry.value),
    );
  }
  return refused;
}

/** The records of one shelf, or of all, unchecked. A refused write stands in for the record it would replace. */
export async function readKept(...shelf: [] | [string]): Promise<unknown[]> {
  const refused = (await replayJournal()).filter((kept) => !shelf.length || kept.shelf === shelf[0]);
  const entries = await transact('readonly', (store) => entriesIn(store, under('kept', ...shelf)));
  const stored = entries.filter(
    ([[, name, key]]) => !refused.some((kept) => kept.shelf === name && kept.key === key),
  );
  return [...stored.map(([, record]) => record), ...refused];
}

export async function readKeptOf(id: string): Promise<Kept[]> {
  return (await readKept()).filter((kept) => v.is(keptSchema, kept)).filter(({ key }) => ownerOf(key) === id);
}

/** Gives a copy of a draft what is kept with the original. */
export async function copyKept(from: string, to: string): Promise<void> {
  for (const kept of await readKeptOf(from)) await writeKept(keptFor(to, kept));
}

/** Removes what is kept with some drafts, in the transaction that removes them, and returns it. */
export async function removeKeptOf(store: IDBObjectStore, ids: ReadonlySet<string>): Promise<Kept[]> {
  const owned = (await entriesIn(store, under('kept'))).filter(([[, , key]]) => ids.has(ownerOf(key)));
  for (const [key] of owned) store.delete(key);
  for (const entry of journal.entries()) if (ids.has(ownerOf(entry.value.key))) journal.strike(entry);
  return owned.map(([, record]) => record).filter((record) => v.is(keptSchema, record));
}

/**
 * A small store of JSON values by key, beside the drafts and included in backups. The schema must go on
 * reading what every earlier `version` wrote. A method that the browser refuses throws an `InputError`.
 * A key that is a draft's id, or starts with that and a colon, goes with the draft into its copies, and is
 * removed along with it.
 */
export class Shelf<T> {
  private readonly name: string;
  private readonly version: number;
  private readonly schema: v.GenericSchema<unknown, T>;
  /** The latest time seen, so that a clock set back cannot make a new value look old. */
  private latest = 0;

  constructor(name: string, version: number, schema: v.GenericSchema<unknown, T>) {
    this.name = name;
    this.version = version;
    this.schema = schema;
  }

  /** Everything that this version can read, last changed first. */
  async list(): Promise<ShelfItem<T>[]> {
    const records = await readKept(this.name).catch(refuse);
    return records.flatMap((record) => this.read(record) ?? []).sort((a, b) => b.updated - a.updated);
  }

  async get(key: string): Promise<T | undefined> {
    const refused = await replayJournal();
    const pending = refused.find((kept) => kept.shelf === this.name && kept.key === key);
    const record =
      pending ??
      (await transact('readonly', (store) => resultOf(store.get(['kept', this.name, key]))).catch(refuse));
    return this.read(record)?.value;
  }

  /** Survives a reload from the moment it is called. */
  async set(key: string, value: T): Promise<void> {
    this.latest = Math.max(Date.now(), this.latest + 1);
    // Through JSON, as a backup would take it, which also sheds any reactive proxy.
    const plain: unknown = JSON.parse(JSON.stringify(value));
    const kept = { shelf: this.name, key, version: this.version, updated: this.latest, value: plain };
    const entry = journal.note(`${this.name}:${key}`, kept);
    const written = await writeKept(kept).catch(refuse);
    journal.strike(entry);
    if (!written)
      throw new InputError('A newer or unreadable record is stored under that name, and was left alone.');
  }

  async remove(key: string): Promise<void> {
    for (const entry of journal.entries()) {
      if (entry.value.shelf === this.name && entry.value.key === key) journal.strike(entry);
    }
    await transact('readwrite', (store) => resultOf(store.delete(['kept', this.name, key]))).catch(refuse);
    changes.announce([this.name]);
  }

  /** Listens for changes by any tab, this one included, or by a backup. Returns the way to stop. */
  watch(listener: () => void): () => void {
    return changes.listen((name) => name === this.name && listener());
  }

  private read(record: unknown): ShelfItem<T> | undefined {
    if (!v.is(keptSchema, record) || record.version > this.version) return undefined;
    this.latest = Math.max(this.latest, record.updated);
    const value = v.safeParse(this.schema, record.value);
    return value.success ? { key: record.key, value: value.output, updated: record.updated } : undefined;
  }
}

function refuse(error: unknown): never {
  throw new InputError(refusalOf(error));
}
