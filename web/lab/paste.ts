/** What a paste means: some cells, cells under their headings, or a whole table. */

import { batch } from "@preact/signals";
import { t } from "../wording";
import { openText } from "./reading";
import { remark } from "./remark";
import { allows, checkpoint, table, type Checkpoint } from "./session";
import { cellsOf, divided, hasWordOverValues, hasWordsOfItsOwn } from "./table/clipboard";
import { isValue, repeatsHeadings } from "./table/clipboard";
import type { Column } from "./table/document";
import { HEADING, isUnnamed, type Cell } from "./table/edits";
import { write } from "./writing";

let reading = Promise.resolve();

/** Python reads a whole table. Each waits for the one before, which it would otherwise cancel. */
export function pasteTable(text: string): void {
  reading = reading.then(() => openText(text));
}

/** As a new table has it: with the name that it was given, and nothing but 0 or empty cells. */
function isUntouched(column: Column): boolean {
  return isUnnamed(column) && column.values.every((text) => text === "" || text === "0");
}

/** A block lands in the cells from `corner` on. Pasted at the very corner, it is a whole table. */
export function paste(text: string, corner: Cell): void {
  if (!text) return;
  const rows = cellsOf(text);
  const parts = divided(rows);
  if (isWholeTable(rows, parts, corner)) return pasteTable(text);
  // Words with commas or spaces are often one value. Rows of numbers and marks never are.
  if (parts?.every((row) => row.every(isValue))) return land(parts, corner, checkpoint());

  const from = checkpoint();
  land(rows, corner, from);
  if (!parts || parts.length < 2 || table.peek() === from.table || remark.peek()?.offer) return;
  const offer = { label: t("lab.paste.divide"), apply: () => land(parts, corner, from) };
  remark.value = { text: t("lab.paste.one_column"), offer };
}

function isWholeTable(rows: string[][], parts: string[][] | null, corner: Cell): boolean {
  const { row, column } = corner;
  if (rows.length < 2) return false;
  if (row === HEADING) return column === HEADING;
  const content = table.peek();
  if (row > 0 || column > 0 || !content.columns.every(isUntouched)) return false;
  if (parts) return hasWordOverValues(parts);
  if (repeatsHeadings(rows, content, corner)) return false;
  return rows[0]!.length > 1 && (hasWordOverValues(rows) || hasWordsOfItsOwn(rows));
}

/** A block that starts in the first row may bring its headings along. */
function land(rows: string[][], corner: Cell, from: Checkpoint): void {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const covered = from.table.columns.slice(Math.max(0, corner.column), corner.column + width);
  const fresh = covered.length > 0 && covered.every(isUntouched);
  const headed =
    corner.row === 0 &&
    (repeatsHeadings(rows, from.table, corner) || (fresh && hasWordOverValues(rows)));
  const top = headed ? HEADING : corner.row;
  if (!allows(top + rows.length, corner.column + width)) return;

  const block = rows.map((row) => row.concat(Array<string>(width - row.length).fill("")));
  batch(() => {
    write({ ...corner, row: top }, block, from);
    const offer = { label: t("lab.paste.as_object"), apply: () => write(corner, block, from) };
    if (headed) remark.value = { text: t("lab.paste.headings"), offer };
  });
}
