import * as v from 'valibot';

export interface JournalEntry<T> {
  readonly key: string;
  /** As it is stored. */
  readonly text: string;
  readonly value: T;
}

/** Touching localStorage throws where the browser blocks it, and writing throws where it is full. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Writes that IndexedDB has not confirmed yet. A page that is closed or reloaded abandons its open
 * transactions, so each write is first noted in localStorage, which is synchronous, and struck once it is in.
 */
export class Journal<T> {
  private readonly prefix: string;
  private readonly schema: v.GenericSchema<unknown, T>;

  constructor(name: string, schema: v.GenericSchema<unknown, T>) {
    this.prefix = `omino-studio:journal:${name}:`;
    this.schema = schema;
  }

  /** Undefined if the browser refuses. */
  note(name: string, value: T): JournalEntry<T> | undefined {
    const entry = { key: this.prefix + name, text: JSON.stringify(value), value };
    return attempt((storage) => {
      storage.setItem(entry.key, entry.text);
      return entry;
    });
  }

  /** Leaves a later note under the same name alone. */
  strike(entry: JournalEntry<T> | undefined): void {
    if (!entry) return;
    attempt((storage) => storage.getItem(entry.key) === entry.text && storage.removeItem(entry.key));
  }

  /** An entry that this version cannot read stays where it is, for one that can. */
  entries(): JournalEntry<T>[] {
    const keys =
      attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index))) ?? [];
    return keys.flatMap((key) => {
      if (!key?.startsWith(this.prefix)) return [];
      const read = (storage: Storage): JournalEntry<T> => {
        const text = storage.getItem(key) ?? '';
        return { key, text, value: v.parse(this.schema, JSON.parse(text)) };
      };
      return attempt(read) ?? [];
    });
  }
}
