/** My tables. Whatever storage will not take stays in memory, and the page says so. */

import { signal } from "@preact/signals";
import { t } from "../../wording";
import { Refusal } from "../../workfile/format";
import { askForPersistence } from "./persistence";
import * as store from "./store";
import type { Entry, Summary } from "./store";

/** A table is "gone" when it was deleted from storage while it was on screen. */
type Saving = "saved" | "saving" | "full" | "off" | "gone";

/** For so many days a deleted table can be restored. */
export const DAYS_KEPT = 30;

export const current = signal<Entry | null>(null);
export const saving = signal<Saving>("saved");
/** Something to tell the user that stops nothing. */
export const notice = signal("");
/** Tells the other tabs that storage has changed. */
export const otherTabs = openChannel();

const unsaved = new Map<string, Entry>();
/** What is deleted only in this tab, since storage is full or off, with any unsaved changes. */
const discarded = new Map<string, Entry | undefined>();
/** For each entry, the stored version that this tab's own was made from. */
const bases = new Map<string, Entry>();
const fromStorage = new WeakSet<Entry>();
let writing: Promise<void> | null = null;

/** A browser with storage off may refuse this too. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("reductlab.works");
  } catch {
    return null;
  }
}

export const isSaved = (state: Saving) => state === "saved" || state === "saving";

export function newId(): string {
  // Not randomUUID, which a classroom's plain-http server would not get.
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Make the entry the one on screen, as it is in storage. */
export function adopt(entry: Entry): void {
  if (fromStorage.has(entry)) bases.set(entry.id, entry);
  current.value = entry;
}

/** Make the entry the one on screen, and save it. */
export function keep(entry: Entry): void {
  adopt(entry);
  unsaved.set(entry.id, entry);
  if (saving.peek() === "saved") saving.value = "saving";
  if (entry.origin === null) askForPersistence();
  void flush();
}

function flush(): Promise<void> {
  return (writing ??= writeAll().finally(() => (writing = null)));
}

async function writeAll(): Promise<void> {
  let fault: "full" | "off" | null = null;
  let gone = saving.peek() === "gone";
  const failed = new Set<Entry>();
  for (let entry; (entry = [...unsaved.values()].find((each) => !failed.has(each)));) {
    try {
      const written = await writeOne(entry);
      if (entry.id === current.peek()?.id) gone = written === "gone";
    } catch (error) {
      failed.add(entry);
      fault = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "off";
    }
  }
  saving.value = fault && unsaved.size ? fault : gone ? "gone" : "saved";
  otherTabs?.postMessage(null);
}

async function writeOne(entry: Entry): Promise<store.Written> {
  const { id } = entry;
  const base = bases.get(id);
  const written = await store.write(entry, base);
  const latest = unsaved.get(id);
  if (written !== "overtaken") {
    bases.set(id, entry);
    if (latest === entry) unsaved.delete(id);
    return written;
  }
  // A step is not worth a copy, but an edit is.
  unsaved.delete(id);
  if (!latest || latest.revision === base?.revision) return written;
  const title = t("lab.copy_title", { title: latest.work.title });
  const copy = { ...latest, id: newId(), origin: null, work: { ...latest.work, title } };
  unsaved.set(copy.id, copy);
  if (current.peek()?.id === id) current.value = copy;
  notice.value = t("lab.other_tab", { title });
  return written;
}

export async function find(id: string): Promise<Entry | null> {
  await writing;
  const held = unsaved.get(id);
  if (held) return held;
  const entry = await store.read(id).catch(nothingUnlessRefused);
  if (entry) fromStorage.add(entry);
  return entry;
}

/** Another tab's later version of the entry on screen, if any. This also notices a deletion. */
export async function laterVersion(entry: Entry): Promise<Entry | null> {
  const all = await summaries();
  if (current.peek() !== entry || unsaved.has(entry.id)) return null;
  const stored = all.find(({ id }) => id === entry.id);
  const hasTwin = entry.origin !== null && all.some(({ origin }) => origin === entry.origin);
  if (unsaved.size === 0) saving.value = stored || hasTwin ? "saved" : "gone";
  return stored && stored.revision > entry.revision ? find(entry.id) : null;
}

/** The most recently used first, with the deleted ones. */
export async function allSummaries(): Promise<Summary[]> {
  await writing;
  const stored = (await store.list().catch(nothingUnlessRefused)) ?? [];
  const inMemory = [...discarded.values(), ...unsaved.values()].filter((entry) => !!entry);
  const held = inMemory.reverse().map(store.describe);
  const rest = stored.filter(({ id }) => !held.some((each) => each.id === id));
  return [...held, ...rest.sort((a, b) => b.saved - a.saved)].map((summary) =>
    discarded.has(summary.id) ? { ...summary, deleted: Date.now() } : summary,
  );
}

export async function summaries(): Promise<Summary[]> {
  return (await allSummaries()).filter(({ deleted }) => !deleted);
}

export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  await writing;
  const held = unsaved.get(id) ?? discarded.get(id);
  unsaved.delete(id);
  discarded.delete(id);
  const marked = await store.markDeleted(id, deleted ? Date.now() : 0).then(
    () => true,
    () => false,
  );
  if (deleted && (held || !marked)) discarded.set(id, held);
  else if (held) unsaved.set(id, held);
  await flush();
}

/** Removes the deleted tables for good. There may then be room for what did not fit. */
export async function eraseDeleted(): Promise<void> {
  await store
    .erase(({ id, deleted }) => deleted > 0 || discarded.has(id))
    .catch(nothingUnlessRefused);
  discarded.clear();
  await flush();
}

export function eraseExpired(): void {
  const limit = Date.now() - DAYS_KEPT * 86_400_000;
  void store.erase(({ deleted }) => deleted > 0 && deleted < limit).catch(nothingUnlessRefused);
}

export function hasUnsavedEdits(): boolean {
  return [...unsaved.values()].some(({ origin }) => origin === null);
}

/** Storage that is off holds nothing. The next save reports it. */
function nothingUnlessRefused(error: unknown): null {
  if (error instanceof Refusal) throw error;
  return null;
}
