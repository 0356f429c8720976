// Copies an origin's IndexedDB databases out as JSON, and back in.

import { Unsavable, decode, encode } from "./stored-values.js";

/** @typedef {{ keyPath?: string, keyPathArray?: string[] }} Keyed */
/** @typedef {{ key?: any, keyEncoded?: unknown, value?: unknown, valueEncoded?: unknown }} Row */
/** @typedef {Keyed & { name: string, multiEntry: boolean, unique: boolean }} Index */
/** @typedef {Keyed & { name: string, autoIncrement: boolean, indexes: Index[], records: Row[] }} Store */
/** @typedef {{ name: string, version: number, stores: Store[] }} Database */

// More than this is a cache, which the page can fill again.
const MOST_CHARACTERS = 8 * 1024 * 1024;

class TooLarge extends Error {}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
    request.addEventListener("blocked", () => reject(new Error("an open tab is using an older version of it")));
  });

/** @type {(keyPath: string | string[] | null) => Keyed} */
const keyed = (keyPath) =>
  keyPath === null ? {} : typeof keyPath === "string" ? { keyPath } : { keyPathArray: Array.from(keyPath) };

/** @type {(database: IDBDatabase, name: string, left: { room: number, omitted: string[] }) => Promise<Store>} */
async function readStore(database, name, left) {
  const store = database.transaction(name).objectStore(name);
  const indexes = Array.from(store.indexNames, (index) => store.index(index)).map(
    ({ name, keyPath, multiEntry, unique }) => ({ name, ...keyed(keyPath), multiEntry, unique }),
  );
  const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  const records = [];
  for (const [at, value] of values.entries()) {
    try {
      const key = store.keyPath === null ? { keyEncoded: await encode(keys[at]) } : {};
      records.push({ ...key, valueEncoded: await encode(value) });
    } catch (error) {
      if (!(error instanceof Unsavable)) throw error;
      left.omitted.push(`a record in "${database.name}" that the browser does not give out, such as a private key`);
      continue;
    }
    left.room -= JSON.stringify(records.at(-1)).length;
    if (left.room < 0) throw new TooLarge();
  }
  return { name, autoIncrement: store.autoIncrement, ...keyed(store.keyPath), indexes, records };
}

/** @returns {Promise<string>} the JSON of the databases, and of what had to be left out */
async function read() {
  /** @type {Database[]} */
  const databases = [];
  /** @type {string[]} */
  const omitted = [];
  let room = MOST_CHARACTERS;
  for (const { name = "" } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    const left = { room, omitted };
    try {
      const stores = [];
      for (const store of Array.from(database.objectStoreNames)) stores.push(await readStore(database, store, left));
      databases.push({ name, version: database.version, stores });
      room = left.room;
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      omitted.push(`the database "${name}", which is over the limit of ${MOST_CHARACTERS} characters for an origin`);
    } finally {
      database.close();
    }
  }
  return JSON.stringify({ databases, omitted: [...new Set(omitted)] });
}

/** @type {(saved: Database) => Promise<IDBDatabase>} at the saved version, unless the page has a later one */
async function open({ name, version, stores }) {
  const present = (await indexedDB.databases()).find((each) => each.name === name);
  const request = indexedDB.open(name, Math.max(version, present?.version ?? 0));
  request.addEventListener("upgradeneeded", () => {
    for (const { name, autoIncrement, keyPath, keyPathArray, indexes } of stores) {
      const store = request.result.objectStoreNames.contains(name)
        ? /** @type {IDBTransaction} */ (request.transaction).objectStore(name)
        : request.result.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
      for (const index of indexes.filter((each) => !store.indexNames.contains(each.name))) {
        store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
      }
    }
  });
  return resultOf(request);
}

/** @type {(database: IDBDatabase, store: Store) => Promise<unknown>} */
async function writeStore(database, { name, records }) {
  // A transaction ends at the first wait for something else, so the values are made first.
  const rows = [];
  for (const row of records) {
    const value = "valueEncoded" in row ? await decode(row.valueEncoded) : row.value;
    rows.push({ value, key: "keyEncoded" in row ? await decode(row.keyEncoded) : row.key });
  }
  const transaction = database.transaction(name, "readwrite");
  for (const { value, key } of rows) transaction.objectStore(name).put(value, key);
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}

/** @type {(databases: Database[]) => Promise<string>} "", or what went wrong, in words that quote no record */
async function write(databases) {
  for (const saved of databases) {
    let database;
    try {
      database = await open(saved);
      for (const store of saved.stores) await writeStore(database, store);
    } catch (/** @type {any} */ error) {
      return `"${saved.name}": ${error.name === "Error" ? error.message : error.name}`;
    } finally {
      database?.close();
    }
  }
  return "";
}

/** @type {(json: string | null) => Promise<string>} adds the databases, or with null reads all */
export const useDatabases = (json) => (json === null ? read() : write(JSON.parse(json)));
