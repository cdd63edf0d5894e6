/** Files, pasted tables and the tables in links. Python reads them all. */

import { signal } from "@preact/signals";
import { LIMITS } from "../generated/constants";
import { DETECTOR } from "../runtime/messages";
import { ask, foresee } from "../runtime/python";
import type { Reading, ScaleRequest } from "../generated/python";
import { t } from "../wording";
import type { Answer } from "./asking";
import { catalogue } from "./catalogue";
import { doChore } from "./chore";
import { showEverything } from "./folds";
import { isOn } from "../workfile/link";
import { edit, showNew, table, taskOf, workOn } from "./session";
import type { TableDocument } from "../table/document";
import { isRecord, NO_SETTINGS, parseJson, Refusal, toWork, type Work } from "../workfile/format";
import { current } from "./work/library";
import { tooLarge } from "../workfile/packing";

type Scaling = Omit<ScaleRequest, "table">;

export interface Source {
  content: string | Uint8Array;
  filename?: string;
  /** By the command's names. */
  options: Record<string, string>;
  /** What the user has said to the questions that reading raised. */
  answers?: Answer[];
  /** What the table is opened as. */
  work: Omit<Work, "table">;
  /** The link that it came in. A link that reads well needs no preview. */
  origin?: string;
  /** The last good reading, and the entry that holds it. */
  read?: Reading & { id: string };
}

/** Such a file is unlikely to need the detector, which is then not downloaded ahead. */
const BINARY = /\.(xlsx?|ods|mat)$/i;

/** What the preview is about. */
export const source = signal<Source | null>(null);

export function scaled(content: TableDocument, how: Scaling, signal: AbortSignal) {
  return ask({ op: "tables.scale", table: content, ...how }, { signal });
}

/** The options by the library's names. Answers add to the lists, and overrule the rest. */
export function optionsOf({ options, answers = [] }: Source): Answer["options"] {
  const merged: Answer["options"] = {};
  for (const [flag, text] of Object.entries(options)) {
    const name = flag.replaceAll("-", "_");
    if (name === "header") merged[name] = isOn(text);
    else merged[name] = name.endsWith("missing") ? text.split(/[,，]/) : text;
  }
  for (const [name, value] of answers.flatMap((answer) => Object.entries(answer.options))) {
    const earlier = [merged[name] ?? []].flat().map(String);
    merged[name] = Array.isArray(value) ? [...earlier, ...value] : value;
  }
  return merged;
}

async function read(from: Source, signal: AbortSignal): Promise<Reading> {
  const { content, filename, work } = from;
  const { scale, cut, order, ...options } = optionsOf(from);
  const [text, bytes] = typeof content === "string" ? [content] : [undefined, content];
  const context = taskOf(work).context && scale === undefined;
  foresee(taskOf(work).name, bytes && !BINARY.test(filename ?? "") ? [DETECTOR] : []);
  const reading = await ask(
    { op: "tables.open", text, filename, options, context },
    { signal, bytes },
  );
  if (scale === undefined) return reading;
  const how = { kind: String(scale), cut: String(cut ?? ""), order: String(order ?? "") };
  return { ...reading, ...(await scaled(reading.table, how, signal)) };
}

/** The table read anew, with the roles and types that the user has given its columns meanwhile. */
function keepingRoles(fresh: TableDocument, earlier: TableDocument): TableDocument {
  const byName = ({ columns }: TableDocument) => new Map(columns.map((each) => [each.name, each]));
  const [asRead, asEdited] = [byName(earlier), byName(table.peek())];
  const columns = fresh.columns.map((column) => {
    const [was, is] = [asRead.get(column.name), asEdited.get(column.name)];
    if (!is) return column;
    const { role } = is.role === was?.role ? column : is;
    const { type } = is.type === was?.type ? column : is;
    return { ...column, role, type };
  });
  return { ...fresh, columns };
}

/** Reading again with other options is an edit, which can be undone, of the table first read. */
export function openSource(from: Source): Promise<void> {
  source.value = from;
  return doChore(
    true,
    (signal) => read(from, signal),
    (reading) => {
      if (from.read && from.read.id === current.peek()?.id)
        edit(keepingRoles(reading.table, from.read.table));
      else showNew({ ...from.work, table: reading.table }, from.origin);
      const id = current.peek()?.id ?? "";
      source.value = from.origin ? null : { ...from, read: { ...reading, id } };
    },
  );
}

export function openText(text: string): Promise<void> {
  return openSource({ content: text, options: {}, work: workOn(t("lab.pasted")) });
}

async function contentOf(file: File): Promise<Work | Uint8Array> {
  const saved = file.name.toLowerCase().endsWith(".json");
  // A cell can take four times the room in JSON, and whatever was saved must open again.
  const limit = LIMITS.bytes * (saved ? 4 : 1);
  if (file.size > limit) throw tooLarge(limit);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(t("lab.unreadable", { name: file.name }));
  });
  return saved ? savedWork(new TextDecoder().decode(bytes)) : new Uint8Array(bytes);
}

/** A work file, or an exploration's answers, which go on from a copy of the table on screen. */
function savedWork(text: string): Work {
  const [data, shown] = [parseJson(text), current.peek()?.work];
  for (const { name, resumes } of catalogue.tasks) {
    if (!shown || !resumes || !isRecord(data) || !Array.isArray(data[resumes])) continue;
    const resumed = { ...NO_SETTINGS, view: { [resumes]: data[resumes] } };
    return {
      title: t("lab.copy_title", { title: shown.title }),
      table: shown.table,
      task: name,
      settings: { [name]: resumed },
    };
  }
  return toWork(data);
}

export function stem(filename: string): string {
  return filename.replace(/\.\w+$/, "");
}

export async function openFile(file: File): Promise<void> {
  source.value = null;
  await doChore(
    true,
    () => contentOf(file),
    (content) => {
      if (!(content instanceof Uint8Array)) {
        showEverything();
        return showNew(content);
      }
      const work = workOn(stem(file.name));
      void openSource({ content, filename: file.name, options: {}, work });
    },
  );
}
