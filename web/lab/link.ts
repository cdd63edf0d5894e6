/** Links to the workbench. Lessons use this too, so it imports nothing heavy. */

import { stepLabel } from "../stepper/path";
import { namesWithRole, type TableDocument } from "./table/document";
import type { Settings, Work } from "./work/format";
import { pack } from "./work/packing";

interface Target extends Partial<Settings> {
  table: TableDocument;
  task?: string;
  title?: string;
}

/** A longer link is read by nobody, and makes a denser QR code than the packed form. */
const LONGEST_READABLE = 1500;
/** Text that needs no quoting in CSV, and that reading leaves as it is. */
const PLAIN = /^[A-Za-z0-9\p{Script=Han}]+([ _-][A-Za-z0-9\p{Script=Han}]+)*$/u;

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
  const { names, objects, columns, ...extras } = table;
  if (objects.length * columns.length > LONGEST_READABLE || names !== "U") return null;
  const headings = [names, ...columns.map((column) => column.name)];
  const rows = objects.map((name, row) => [
    name,
    ...columns.map(({ values }) => values[row] ?? ""),
  ]);
  const lossless =
    rows.length > 0 &&
    new Set(headings).size === headings.length &&
    new Set(objects).size === objects.length &&
    Object.keys({ ...view, ...extras }).length === 0 &&
    Object.values(options).every((value) => typeof value !== "object") &&
    columns.every(({ role, type }) => role !== "ignore" && type === "auto") &&
    [headings, ...rows].flat().every((text) => PLAIN.test(text));
  if (!lossless) return null;

  const decision = namesWithRole(table, "decision").join(",");
  const csv = [headings, ...rows].map((row) => row.join(",")).join("\n");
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
