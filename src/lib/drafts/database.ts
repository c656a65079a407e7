import { createStore, promisifyRequest } from 'idb-keyval';

export { promisifyRequest as resultOf };

const useStore = createStore('omino-studio', 'records');

/** Every key is a list whose first part says what the record is. This is all keys that start with `parts`. */
export function under(...parts: string[]): IDBKeyRange {
  // A list sorts after any string or number.
  return IDBKeyRange.bound(parts, [...parts, []], true, true);
}

/** The keys and values in a range, in the keys' order. */
export async function entriesIn(store: IDBObjectStore, range: IDBKeyRange): Promise<[string[], unknown][]> {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest(store.getAll(range)),
  ]);
  return keys.map((key, index) => [key as string[], values[index]]);
}

/** Runs `work` in one transaction, and settles once all of it is committed or none of it is. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  return useStore(mode, async (store) => {
    const { transaction } = store;
    const committed = new Promise<void>((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () =>
        reject(transaction.error ?? new DOMException('The write was cancelled.', 'AbortError'));
    });
    const worked = work(store).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([worked, committed]);
    return result;
  });
}

/** Why the browser refused, as a sentence for the setter. */
export function refusalOf(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'InputError') return message;
  if (name === 'QuotaExceededError') return 'The browser has no room left for this site.';
  if (name === 'SecurityError' || name === 'InvalidStateError' || name === 'ReferenceError') {
    return 'The browser does not let this site store anything, perhaps because the window is private.';
  }
  return `The browser's storage failed: ${message}`;
}
