/** What a paste means: some cells, cells under their headings, or a whole table. */

import { batch } from "@preact/signals";
import { t } from "../wording";
import { openText } from "./reading";
import { remark } from "./remark";
import { allows, checkpoint, table, type Checkpoint } from "./session";
import { cellsOf, divided, hasWordOverValues, hasWordsOfItsOwn } from "../table/clipboard";
import { isValue, repeatsHeadings } from "../table/clipboard";
import type { TableDocument } from "../table/document";
import { HEADING, isUnnamed, type Cell } from "../table/edits";
import { write } from "./writing";

let reading = Promise.resolve();

/** Python reads a whole table. Each waits for the one before, which it would otherwise cancel. */
export function pasteTable(text: string): void {
  reading = reading.then(() => openText(text));
}

/**
 * Whether the columns are as a new table has them: unnamed, and all 0 or empty. The click that chose
 * `corner` may have switched its mark.
 */
function areUntouched(
  { columns }: TableDocument,
  corner: Cell,
  first = 0,
  end = Infinity,
): boolean {
  const isBlank = (text: string, row: number, column: number) =>
    text === "" || text === "0" || (row === corner.row && column === corner.column);
  return columns.every(
    (column, at) =>
      at < first ||
      at >= end ||
      (isUnnamed(column) && column.values.every((text, row) => isBlank(text, row, at))),
  );
}

/** A block lands in the cells from `corner` on. Pasted at the very corner, it is a whole table. */
export function paste(text: string, corner: Cell): void {
  if (!text) return;
  const rows = cellsOf(text);
  const parts = divided(rows);
  if (isWholeTable(rows, parts, corner)) return pasteTable(text);

  // Words with commas or spaces are usually one value, and a row of numbers or marks is not.
  const dividing = parts?.every((row) => row.every(isValue)) ? parts : null;
  const from = checkpoint();
  land(dividing ?? rows, corner, from);
  if (!parts || table.peek() === from.table || remark.peek()?.offer) return;
  const key = dividing ? "lab.paste.divided" : "lab.paste.whole";
  const apply = () => land(dividing ? rows : parts, corner, from);
  remark.value = { text: t(`${key}.text`), offer: { label: t(`${key}.offer`), apply } };
}

function isWholeTable(rows: string[][], parts: string[][] | null, corner: Cell): boolean {
  if (rows.length < 2) return false;
  if (corner.row === HEADING) return corner.column === HEADING;
  const content = table.peek();
  if (!areUntouched(content, corner)) return false;
  if (parts) return hasWordOverValues(parts);
  if (rows[0]!.length < 2 || repeatsHeadings(rows, content, corner)) return false;
  const atStart = corner.row === 0 && corner.column <= 0;
  return hasWordOverValues(rows) || (atStart && hasWordsOfItsOwn(rows));
}

/** A block that starts in the first row may bring its headings along. */
function land(rows: string[][], corner: Cell, from: Checkpoint): void {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const end = corner.column + width;
  const fresh = end > 0 && areUntouched(from.table, corner, corner.column, end);
  const headed =
    corner.row === 0 &&
    (repeatsHeadings(rows, from.table, corner) || (fresh && hasWordOverValues(rows)));
  const top = headed ? HEADING : corner.row;
  if (!allows(top + rows.length, end)) return;

  const block = rows.map((row) => row.concat(Array<string>(width - row.length).fill("")));
  batch(() => {
    write({ ...corner, row: top }, block, from);
    const offer = { label: t("lab.paste.headed.offer"), apply: () => write(corner, block, from) };
    if (headed) remark.value = { text: t("lab.paste.headed.text"), offer };
  });
}
