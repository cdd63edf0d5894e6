/** The browser's storage: `work:ID` holds all but the table, so that a step writes little. */

import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { isRecord, STAMP, toWork, type Work } from "../../workfile/format";

export interface Entry {
  id: string;
  work: Work;
  /** The example, link or file that this is an untouched copy of. */
  origin: string | null;
  /** Counts the saves that changed more than the step. It shows another tab's edits. */
  revision: number;
}

export interface Summary {
  id: string;
  title: string;
  origin: string | null;
  revision: number;
  saved: number;
  objects: number;
  columns: number;
  /** When it was deleted, or else 0. Until it is erased, it can be restored. */
  deleted: number;
}

/** "gone" is written, but still deleted. "overtaken" is not written: another tab was first. */
export type Written = "saved" | "gone" | "overtaken";

let database: UseStore | undefined;

// Opened on first use and inside a promise, since a browser with storage off throws here.
const transact: UseStore = async (mode, use) => {
  database ??= createStore("reductlab", "works");
  return database(mode, use);
};

/** Lenient, so that a newer or damaged record is still listed and can say why it does not open. */
function summarise(id: string, record: unknown): Summary {
  const fields = isRecord(record) ? record : {};
  const count = (key: string) => Number(fields[key]) || 0;
  return {
    id,
    title: typeof fields.title === "string" ? fields.title : id,
    origin: typeof fields.origin === "string" ? fields.origin : null,
    revision: count("revision"),
    saved: count("saved"),
    objects: count("objects"),
    columns: count("columns"),
    deleted: count("deleted"),
  };
}

export function describe({ id, work, origin, revision }: Entry): Summary {
  const size = { objects: work.table.objects.length, columns: work.table.columns.length };
  return { id, title: work.title, origin, revision, saved: Date.now(), deleted: 0, ...size };
}

async function summaries(store: IDBObjectStore): Promise<Summary[]> {
  const range = IDBKeyRange.bound("work:", "work;");
  const [keys, records] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<unknown[]>(store.getAll(range)),
  ]);
  return keys.map((key, at) => summarise((key as string).slice("work:".length), records[at]));
}

function drop(store: IDBObjectStore, id: string): void {
  store.delete(`work:${id}`);
  store.delete(`table:${id}`);
}

export function list(): Promise<Summary[]> {
  return transact("readonly", summaries);
}

export function read(id: string): Promise<Entry | null> {
  return transact("readonly", async (store) => {
    const [record, table] = await Promise.all([
      promisifyRequest<unknown>(store.get(`work:${id}`)),
      promisifyRequest<unknown>(store.get(`table:${id}`)),
    ]);
    if (record === undefined) return null;
    const { origin, revision } = summarise(id, record);
    return { id, origin, revision, work: toWork(isRecord(record) && { ...record, table }) };
  });
}

/**
 * Write unless another tab has written since `base` was read; the check and the write are one
 * transaction. An untouched copy replaces an earlier one. A change brings a deleted table back.
 */
export function write(entry: Entry, base: Entry | undefined): Promise<Written> {
  return transact("readwrite", async (store) => {
    const { id, ...summary } = describe(entry);
    const record = await promisifyRequest<unknown>(store.get(`work:${id}`));
    const found = record === undefined ? null : summarise(id, record);
    if (found && found.revision !== base?.revision) return "overtaken";
    if (!found && entry.origin !== null) {
      const twins = (await summaries(store)).filter(({ origin }) => origin === entry.origin);
      for (const twin of twins) drop(store, twin.id);
    }
    const deleted = found?.revision === entry.revision ? found.deleted : 0;
    const { table, ...rest } = entry.work;
    const isMigrated = isRecord(record) && record.version !== STAMP.version;
    // The table goes first: if it throws, no record is left that lacks it.
    if (!found || isMigrated || table !== base?.work.table) store.put(table, `table:${id}`);
    store.put({ ...STAMP, ...summary, deleted, ...rest }, `work:${id}`);
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return deleted ? "gone" : "saved";
  });
}

/** `deleted` is the time, or 0 to restore the table. */
export function markDeleted(id: string, deleted: number): Promise<void> {
  return transact("readwrite", async (store) => {
    const record = await promisifyRequest<unknown>(store.get(`work:${id}`));
    if (record !== undefined) store.put({ ...record, deleted }, `work:${id}`);
    await promisifyRequest(store.transaction);
  });
}

/** Removes for good the entries that `doomed` picks. */
export function erase(doomed: (summary: Summary) => boolean): Promise<void> {
  return transact("readwrite", async (store) => {
    for (const { id } of (await summaries(store)).filter(doomed)) drop(store, id);
    await promisifyRequest(store.transaction);
  });
}
