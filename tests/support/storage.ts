// A browser's storage for unit tests: emptied before each test, and able to refuse.
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { resultOf, transact } from '../../src/lib/drafts/database.ts';
import { type Draft, newDraft, withEdit } from '../../src/lib/drafts/draft.ts';
import { loadDraft } from '../../src/lib/drafts/recovery.ts';
import { Saver } from '../../src/lib/drafts/saver.ts';
import type { Work } from '../../src/lib/puzzle/work.ts';

export const local = new Map<string, string>();

beforeEach(async () => {
  local.clear();
  vi.stubGlobal('localStorage', {
    get length() {
      return local.size;
    },
    key: (index: number) => [...local.keys()][index] ?? null,
    getItem: (key: string) => local.get(key) ?? null,
    setItem: (key: string, text: string) => void local.set(key, text),
    removeItem: (key: string) => void local.delete(key),
  });
  await clearDatabase();
});

afterEach(() => vi.restoreAllMocks());

export const clearDatabase = () => transact('readwrite', (store) => resultOf(store.clear()));
export const getRecord = (key: IDBValidKey) => transact('readonly', (store) => resultOf(store.get(key)));
export const putRecord = (key: IDBValidKey, value: unknown) =>
  transact('readwrite', (store) => resultOf(store.put(value, key)));

/** Makes IndexedDB refuse the writes whose key passes the test, until the returned function is called. */
export function refuseWrites(refuses = (key: string[]) => key.length > 0) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (refuses(key as string[])) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}

export const BLANK: Work = {
  puzzle: { format: 'omino/1', size: 9, ruleset: 'classic', clues: [] },
  assumptions: [],
};

/** One tab with a draft open. */
export class Tab extends Saver {
  static async create(): Promise<Tab> {
    const tab = new Tab({ draft: newDraft(BLANK) }, { changed() {}, forked() {} });
    await tab.flush();
    return tab;
  }

  static async open(id: string): Promise<Tab> {
    return new Tab((await loadDraft(id))!, { changed() {}, forked() {} });
  }

  /** Adds a given in each of the cells, an edit apiece. */
  place(...cells: string[]): this {
    for (const cell of cells) {
      const { work } = this.draft;
      const clues = [...work.puzzle.clues, { kind: 'given', cells: [cell], value: 1 }];
      this.revise(withEdit(this.draft, `Add ${cell}`, { ...work, puzzle: { ...work.puzzle, clues } }));
    }
    return this;
  }
}

export const cellsOf = ({ work }: Pick<Draft, 'work'>) =>
  work.puzzle.clues.map(({ cells }) => cells[0]).join(' ');
