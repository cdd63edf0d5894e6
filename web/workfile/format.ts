/** A piece of work, and the one format that files, links and the browser's storage hold it in. */

import { t } from "../wording";
import { ROLES, TYPES, type TableDocument } from "../table/document";
import { fromVersion1 } from "./migration";
import type { Settings, Work } from "./work";

const FORMAT = "reductlab-work";
const VERSION = 2;

export type { Settings, Work };
export const NO_SETTINGS: Settings = { options: {}, view: {}, step: [] };
export const STAMP = { format: FORMAT, version: VERSION };

/** Input that the page itself turns down. Its message is for the user. */
export class Refusal extends Error {}

export function toJson(work: Work): string {
  return JSON.stringify({ ...STAMP, ...work });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(t("lab.damaged"));
  }
}

export function toWork(data: unknown): Work {
  if (isRecord(data) && data.format === FORMAT && typeof data.version === "number") {
    const { version, title, table, task, settings } = data;
    if (version > VERSION) throw new Refusal(t("lab.newer", { version }));
    const whole = isText(title) && isText(task) && isTable(table) && recordOf(settings, isSettings);
    if (version === VERSION && whole) return { title, table, task, settings };
    if (version === 1 && whole) return fromVersion1({ title, table, task, settings });
  }
  throw new Refusal(t("lab.damaged"));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const isText = (value: unknown) => typeof value === "string";
const isIndex = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

function listOf<Item>(value: unknown, is: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.every(is);
}

function recordOf<Item>(
  value: unknown,
  is: (item: unknown) => item is Item,
): value is Record<string, Item> {
  return isRecord(value) && Object.values(value).every(is);
}

function isSettings(value: unknown): value is Settings {
  if (!isRecord(value)) return false;
  return isRecord(value.options) && isRecord(value.view) && listOf(value.step, isIndex);
}

function isTable(value: unknown): value is TableDocument {
  if (!isRecord(value)) return false;
  const { names, objects, columns } = value;
  return (
    (names === null || isText(names)) &&
    listOf(objects, isText) &&
    listOf(columns, isRecord) &&
    columns.every(
      ({ name, role, type, values }) =>
        isText(name) &&
        ROLES.some((known) => known === role) &&
        TYPES.some((known) => known === type) &&
        listOf(values, isText) &&
        values.length === objects.length,
    )
  );
}
