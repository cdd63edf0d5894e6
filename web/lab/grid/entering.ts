/** What clicks and typing write in the cursor's cell. */

import { batch, computed, effect } from "@preact/signals";
import { checkpoint, edit, table, task } from "../session";
import type { TableDocument } from "../../table/document";
import { addRows, HEADING, textAt, type Cell } from "../../table/edits";
import { Marks } from "../../table/marks";
import { write } from "../writing";
import { cursor, isSpare, moveTo, run, typing, type Opened } from "./cursor";

export const marks = computed(() => (task.value.context ? new Marks(table.value) : null));

/** Whether the cell says yes, or undefined when it is not a mark or the task takes none. */
export function markAt(cell: Cell): boolean | undefined {
  const column = table.value.columns[cell.column];
  if (!column || cell.row === HEADING || isSpare(cell) || column.role === "ignore")
    return undefined;
  return marks.value?.read(textAt(table.value, cell), column);
}

/** In a context, a new object has none of the attributes. */
export function withNewRow(content: TableDocument): TableDocument {
  const own = task.value.context ? new Marks(content) : null;
  return addRows(content, 1, (index) => own?.spell(false, content.columns[index]) ?? "");
}

function setMark(value: boolean): void {
  const column = table.value.columns[cursor.value.column];
  if (marks.value) write(cursor.value, [[marks.value.spell(value, column)]]);
}

export function openCell(opened: Opened): void {
  const [from, filling] = [typing.value?.from ?? checkpoint(), run.value];
  batch(() => {
    moveTo(cursor.value);
    typing.value = { from, opened };
    run.value = filling;
  });
}

/** Switches a mark, and opens any other cell. */
export function activate(): void {
  const mark = markAt(cursor.value);
  if (mark === undefined) openCell("selected");
  else setMark(!mark);
}

export function clear(): void {
  const mark = markAt(cursor.value);
  if (mark) setMark(false);
  else if (mark === undefined && textAt(table.value, cursor.value)) write(cursor.value, [[""]]);
}

/** A click switches a mark at once. Another cell is chosen first, and opened by a second click. */
export function click(cell: Cell): void {
  const again = cell.row === cursor.value.row && cell.column === cursor.value.column;
  if (again && typing.value) return;
  batch(() => {
    moveTo(cell);
    if (again || markAt(cell) !== undefined) activate();
  });
}

let typed: TableDocument | null = null;

/** The text of the cursor's input, outside composition. The table follows each letter. */
export function type(text: string): void {
  const cell = cursor.value;
  const { from } = (typing.value ??= { from: checkpoint(), opened: false });
  const grown = cell.row < from.table.objects.length ? from.table : withNewRow(from.table);
  batch(() => {
    if (text === textAt(from.table, cell)) edit(from.table, from);
    else write(cell, [[text]], from, grown);
    typed = table.value;
  });
}

// Any other change, such as another tab's, ends the typing: the next letter would take it back.
effect(() => {
  if (table.value !== typed) typing.value = null;
});
