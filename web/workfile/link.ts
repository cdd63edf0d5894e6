/** Links to the workbench. Lessons use this too, so it imports nothing heavy. */

import { stepLabel } from "../stepper/path";
import type { TableDocument } from "../table/document";
import type { Settings, Work } from "./format";
import { pack } from "./packing";
import { toPlainCsv } from "./plain";

interface Target extends Partial<Settings> {
  table: TableDocument;
  task?: string;
  title?: string;
}

/** A longer link is read by nobody, and makes a denser QR code than the packed form. */
const LONGEST_READABLE = 1500;

/** The text after `lab.html#` that opens this table, task and step. Null if none is short enough. */
export async function linkHash(target: Target): Promise<string | null> {
  const { table, title = "", task = "", options = {}, view = {}, step = [] } = target;
  const work = { title, table, task, settings: { [task]: { options, view, step } } };
  const readable = readableHash(work, { options, view, step });
  if (readable && readable.length <= LONGEST_READABLE) return readable;
  const packed = await pack(work);
  return packed && `work=${packed}`;
}

/** The form that a lecturer could write by hand, where it loses nothing. */
function readableHash({ table, title, task }: Work, { options, view, step }: Settings) {
  if (table.objects.length * table.columns.length > LONGEST_READABLE) return null;
  const plain = toPlainCsv(table);
  const simple =
    Object.keys(view).length === 0 &&
    Object.values(options).every((value) => typeof value !== "object");
  if (!plain || !simple) return null;
  const { csv, decision } = plain;
  return Object.entries({ task, decision, ...options, step: stepLabel(step), title, csv })
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`)
    .join("&");
}

/**
 * The settings after `#`. Unlike `URLSearchParams`, this leaves `+` a plus, and a `%` that starts no
 * escape as it is. A repeated setting is a comma-separated list.
 */
export function parseHash(hash: string): Map<string, string> {
  const settings = new Map<string, string>();
  const all = new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B"));
  for (const name of all.keys()) settings.set(name, all.getAll(name).join(","));
  return settings;
}

export const isOn = (flag: string) => ["", "1", "true", "yes"].includes(flag.toLowerCase());

export function isEmbedding(hash: string): boolean {
  return isOn(parseHash(hash).get("embed") ?? "no");
}
