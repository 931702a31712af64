// Records that outlast the page.

/**
 * @typedef {object} Store
 * @property {(keys: string[]) => Promise<unknown[]>} read undefined for a key that has no record
 * @property {(records: Map<string, unknown>) => Promise<void>} write all or nothing; undefined deletes a record
 * @property {(listener: () => void) => void} watch told when another page has written
 */

const RECORDS = 'records';

/**
 * A store in IndexedDB. It rejects when the browser's storage is full or forbidden.
 * @param {string} name
 * @returns {Store}
 */
export function browserStore(name) {
  const channel = new BroadcastChannel(name);
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore) => Result} work
   * @returns {Promise<Result>}
   */
  async function transact(mode, work) {
    const transaction = (await (database ??= open(name))).transaction(RECORDS, mode);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const result = work(transaction.objectStore(RECORDS));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  return {
    async read(keys) {
      const requests = await transact('readonly', (records) => keys.map((key) => records.get(key)));
      return requests.map(({ result }) => result);
    },
    async write(changes) {
      await transact('readwrite', (records) => {
        for (const [key, value] of changes) {
          if (value === undefined) records.delete(key);
          else records.put(value, key);
        }
      });
      channel.postMessage('written');
    },
    watch: (listener) => channel.addEventListener('message', listener),
  };
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
const open = (name) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
