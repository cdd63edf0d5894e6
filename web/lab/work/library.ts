/** My tables. Whatever storage will not take stays in memory, and the page says so. */

import { signal } from "@preact/signals";
import { t } from "../../wording";
import { Refusal } from "./format";
import * as store from "./store";
import type { Entry, Summary } from "./store";

export const current = signal<Entry | null>(null);
export const saving = signal<"saved" | "saving" | "full" | "off">("saved");
/** Something to tell the user that stops nothing. */
export const notice = signal("");

const unsaved = new Map<string, Entry>();
/** Each entry as storage last held it, as far as this tab knows. */
const bases = new Map<string, Entry>();
let writing: Promise<void> | null = null;

export function newId(): string {
  // Not randomUUID, which a classroom's plain-http server would not get.
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Make the entry the one on screen, and save it. */
export function keep(entry: Entry): void {
  current.value = entry;
  unsaved.set(entry.id, entry);
  if (saving.peek() === "saved") saving.value = "saving";
  writing ??= writeAll().finally(() => (writing = null));
}

async function writeAll(): Promise<void> {
  let fault: "full" | "off" | null = null;
  const failed = new Set<Entry>();
  for (let entry; (entry = [...unsaved.values()].find((each) => !failed.has(each)));) {
    try {
      await writeOne(entry);
    } catch (error) {
      failed.add(entry);
      fault = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "off";
    }
  }
  saving.value = fault && unsaved.size ? fault : "saved";
}

async function writeOne(entry: Entry): Promise<void> {
  const { id } = entry;
  const base = bases.get(id);
  const written = await store.write(entry, base);
  const latest = unsaved.get(id);
  if (written) {
    bases.set(id, entry);
    if (latest === entry) unsaved.delete(id);
    return;
  }
  // Another tab got there first. A step is not worth a copy, but an edit is.
  unsaved.delete(id);
  if (!latest || latest.revision === base?.revision) return;
  const title = t("lab.copy_title", { title: latest.work.title });
  const copy = { ...latest, id: newId(), work: { ...latest.work, title } };
  unsaved.set(copy.id, copy);
  if (current.peek()?.id === id) current.value = copy;
  notice.value = t("lab.other_tab", { title });
}

export async function find(id: string): Promise<Entry | null> {
  await writing;
  const entry = unsaved.get(id) ?? (await store.read(id).catch(nothingUnlessRefused));
  if (entry && !unsaved.has(id)) bases.set(id, entry);
  return entry;
}

/** Whether another tab has saved a later version of an entry that has no unsaved edits here. */
export async function isStale({ id, revision }: Entry): Promise<boolean> {
  const stored = (await summaries()).find((summary) => summary.id === id);
  return !unsaved.has(id) && stored !== undefined && stored.revision > revision;
}

/** The most recently used first. */
export async function summaries(): Promise<Summary[]> {
  await writing;
  const stored = (await store.list().catch(nothingUnlessRefused)) ?? [];
  const held = [...unsaved.values()].reverse().map(store.describe);
  return [
    ...held,
    ...stored.filter(({ id }) => !unsaved.has(id)).sort((a, b) => b.saved - a.saved),
  ];
}

export async function remove(id: string): Promise<void> {
  await writing;
  unsaved.delete(id);
  bases.delete(id);
  await store.remove(id).catch(nothingUnlessRefused);
  // There may now be room for what did not fit.
  await (writing ??= writeAll().finally(() => (writing = null)));
}

export function hasUnsavedEdits(): boolean {
  return [...unsaved.values()].some(({ origin }) => origin === null);
}

/** Storage that is off holds nothing. The next save reports it. */
function nothingUnlessRefused(error: unknown): null {
  if (error instanceof Refusal) throw error;
  return null;
}
