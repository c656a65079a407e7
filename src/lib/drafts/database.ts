import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

export { promisifyRequest as resultOf };

const connect = (): UseStore => createStore('omino-studio', 'records');
let connection = connect();

/** What a connection answers once the browser has closed it, as it may during sleep, often without an event. */
const CLOSED = ['InvalidStateError', 'UnknownError', 'AbortError'];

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

/**
 * Runs `work` in one transaction, and settles once all of it is committed or none of it is. If the connection
 * turns out to be closed, `work` runs once more on a new one.
 */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const tried = connection;
  try {
    return await transactOn(tried, mode, work);
  } catch (error) {
    if (!(error instanceof Error && CLOSED.includes(error.name))) throw error;
    if (connection === tried) connection = connect();
    return transactOn(connection, mode, work);
  }
}

function transactOn<T>(
  useStore: UseStore,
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
  if (CLOSED.includes(name))
    return 'The browser has closed its storage and will not open it again. Restarting the browser may help.';
  if (name === 'SecurityError' || name === 'ReferenceError') {
    return 'The browser does not let this site store anything, perhaps because the window is private.';
  }
  return `The browser's storage failed: ${message}`;
}
