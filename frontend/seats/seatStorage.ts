import { WhotError } from "../../client/errors/WhotError";
import { memoryStorage } from "../../client/storage/memoryStorage";
import type { Storage } from "../../client/storage/Storage";

const DATABASE = "whot";
const VERSION = 1;
const STORE = "seats";

/**
 * Seat secrets and unlock ledgers. IndexedDB has the only transactions that span tabs over plain HTTP. A browser that
 * refuses it gets memory: the secret can be derived again from the wallet.
 */
export function openSeatStorage(): Promise<Storage> {
  return openDatabase().then(
    () => ({
      get: (key) => transact("readonly", key, () => undefined),
      update: async (key, change) =>
        void (await transact("readwrite", key, (store, value) => store.put(change(value), key))),
    }),
    (error: unknown) => {
      if ((error as Error).name !== "VersionError") return memoryStorage();
      throw new WhotError("NewerFormat", "A newer version of Whot stored your seats. Reload the page to use them.");
    },
  );
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** Each transaction has a connection of its own, because phones close the idle ones of a page in the background. */
async function transact(
  mode: IDBTransactionMode,
  key: string,
  act: (store: IDBObjectStore, value: string | undefined) => void,
): Promise<string | undefined> {
  const database = await openDatabase();
  return new Promise<string | undefined>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const read = store.get(key) as IDBRequest<string | undefined>;
    read.onsuccess = () => {
      try {
        act(store, read.result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.oncomplete = () => resolve(read.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
