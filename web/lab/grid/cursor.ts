/** The cell that the keyboard acts on, and what keys, clicks and typing do there. */

import { batch, computed, signal } from "@preact/signals";
import { edit, table, task, timeTravel } from "../session";
import type { TableDocument } from "../table/document";
import { HEADING, textAt, withText, type Cell } from "../table/edits";
import { Marks } from "../table/marks";
import { along, destination, isComposing } from "./keys";
import { columnEdges } from "./window";

const wanted = signal<Cell>({ row: 0, column: 0 });
export const last = computed(() => ({
  row: table.value.objects.length - 1,
  column: table.value.columns.length - 1,
}));
export const cursor = computed(() => inside(wanted.value));
export const edges = computed(() => columnEdges(table.value));
export const marks = computed(() => (task.value.context ? new Marks(table.value) : null));

/**
 * A cell being typed in, and the table as it was before. Typing that replaced the cell's text is
 * left by the arrow keys, as in a spreadsheet; in an opened cell they move the caret.
 */
export const typing = signal<{ before: TableDocument; opened: boolean } | null>(null);
/** Raised to bring the cursor into view, and with `focus` to give it the keyboard as well. */
export const summons = signal({ focus: false });

function inside({ row, column }: Cell): Cell {
  const clamp = (value: number, most: number) => Math.max(HEADING, Math.min(value, most));
  return { row: clamp(row, last.value.row), column: clamp(column, last.value.column) };
}

export function moveTo(cell: Cell, focus = true): void {
  batch(() => {
    typing.value = null;
    wanted.value = inside(cell);
    summons.value = { focus };
  });
}

/** Whether the cell says yes, or undefined when it is not a mark or the task takes none. */
export function markAt(cell: Cell): boolean | undefined {
  const column = table.value.columns[cell.column];
  if (!column || cell.row === HEADING || column.role === "ignore") return undefined;
  return marks.value?.read(textAt(table.value, cell), column);
}

function setMark(value: boolean): void {
  if (marks.value) edit(marks.value.set(cursor.value, value));
}

function openCell(): void {
  batch(() => {
    moveTo(cursor.value);
    typing.value = { before: table.value, opened: true };
  });
}

/** Space and Enter switch a mark, and open any other cell. */
function activate(): void {
  const mark = markAt(cursor.value);
  if (mark === undefined) openCell();
  else setMark(!mark);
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

const TYPED_MARKS: Record<string, boolean> = { "1": true, x: true, "×": true, "0": false };

/** The text of the cursor's input, outside composition. True when it was taken as a mark. */
export function type(text: string, first: boolean): boolean {
  const cell = cursor.value;
  const mark = TYPED_MARKS[text.normalize("NFKC").toLowerCase()];
  if (first && typeof mark === "boolean" && markAt(cell) !== undefined) {
    batch(() => {
      setMark(mark);
      moveTo(along(cell, 1, last.value));
    });
    return true;
  }
  const { before } = (typing.value ??= { before: table.value, opened: false });
  edit(withText(before, cell, text), before !== table.value);
  return false;
}

/** Acts on a key, and says whether it did. */
export function press(event: KeyboardEvent): boolean {
  if (isComposing(event) || event.altKey) return false;
  const { key, shiftKey } = event;
  const [cell, now] = [cursor.value, typing.value];
  const move = now?.opened ? undefined : destination(event, cell);
  if (move) moveTo(move);
  else if (now) return finishTyping(event, now.before);
  else if (event.ctrlKey || event.metaKey) return undoOrRedo(event);
  else if (key === "F2" || (key === "Enter" && shiftKey)) openCell();
  else if (key === "Enter" || key === " ") activate();
  else if (key !== "Delete" && key !== "Backspace") return false;
  else if (markAt(cell) === undefined) edit(withText(table.value, cell, ""));
  else setMark(false);
  return true;
}

function finishTyping({ key, shiftKey }: KeyboardEvent, before: TableDocument): boolean {
  const cell = cursor.value;
  const by = shiftKey ? -1 : 1;
  // Enter goes on in the direction that such cells are filled in: headings run across.
  if (key === "Tab" || (key === "Enter" && cell.row === HEADING))
    moveTo(along(cell, by, last.value));
  else if (key === "Enter") moveTo({ row: cell.row + by, column: cell.column });
  else if (key !== "Escape") return false;
  else {
    if (before !== table.value) timeTravel("past");
    moveTo(cell);
  }
  return true;
}

export function undoOrRedo({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (!(ctrlKey || metaKey) || (letter !== "z" && letter !== "y")) return false;
  timeTravel(letter === "z" && !shiftKey ? "past" : "future");
  return true;
}
