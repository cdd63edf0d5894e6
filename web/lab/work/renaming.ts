/** Options and views name columns, so they follow when a column is renamed. */

import { findTask } from "../catalogue";
import type { TableDocument } from "../../table/document";
import { isRecord, type Work } from "../../workfile/format";

/** While a name is blank or repeated, as it may be half typed, the settings keep the earlier ones. */
const knownAs = new WeakMap<TableDocument, string[]>();

const namesOf = ({ columns }: TableDocument) => columns.map(({ name }) => name.trim());

/** A `columns` option is a list, or text from a link. */
export function listedColumns(given: unknown): string[] {
  const names = Array.isArray(given) ? given : typeof given === "string" ? given.split(",") : [];
  return names.map((name) => String(name).trim()).filter(Boolean);
}

/** The work's settings as they must read once its table is `next`. */
export function followingRenames({ table, settings }: Work, next: TableDocument): Work["settings"] {
  const [before, after] = [knownAs.get(table) ?? namesOf(table), namesOf(next)];
  if (before.length !== after.length) return settings;
  if (after.includes("") || new Set(after).size < after.length) {
    knownAs.set(next, before);
    return settings;
  }
  if (before.every((name, at) => name === after[at])) return settings;

  const renamed = (name: string) => after[before.indexOf(name)] ?? name;
  // In a view, only lists hold the names of columns.
  const inView = (value: unknown): unknown => {
    if (isRecord(value)) return mapValues(value, inView);
    if (!Array.isArray(value)) return value;
    return value.map((item) => (typeof item === "string" ? renamed(item) : inView(item)));
  };
  return mapValues(settings, ({ options, view, step }, task) => ({
    options: mapValues(options, (value, option) => {
      const kind = findTask(task)?.options.find(({ name }) => name === option)?.kind;
      return kind === "columns" && value ? listedColumns(value).map(renamed) : value;
    }),
    view: mapValues(view, inView),
    step,
  }));
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, old]) => [key, change(old, key)]));
}
