/** The grid's keys, which are a spreadsheet's. */

import { batch } from "@preact/signals";
import { edit, table, timeTravel } from "../session";
import { HEADING } from "../../table/edits";
import { cursor, isSpare, keepsTab, last, moveTo, run, typing } from "./cursor";
import { activate, clear, openCell } from "./entering";
import { afterShiftTab, afterTab, destination, isComposing } from "./keys";

/** Acts on a key, and says whether it did. */
export function press(event: KeyboardEvent): boolean {
  if (isComposing(event) || event.altKey) return false;
  const { key, shiftKey } = event;
  const [cell, now] = [cursor.value, typing.value];
  const move = now?.opened ? undefined : destination(event, cell);
  // A leap ends at the last object. Only a step leads on into the spare row.
  if (move)
    moveTo(move.row > cell.row + 1 ? { ...move, row: Math.min(move.row, last.value.row) } : move);
  else if (key === "Tab") return tab(shiftKey);
  else if (key === "Enter") enter(shiftKey);
  else if (key === "Escape") return escape();
  else if (key === "F2") openCell("at-end");
  else if (now) return undoTyping(event, now.from.table !== table.value);
  else if (event.ctrlKey || event.metaKey) return undoOrRedo(event);
  else if (key === " ") activate();
  else if (key === "Delete" || key === "Backspace") clear();
  else return false;
  keepsTab.value = true;
  return true;
}

function tab(backwards: boolean): boolean {
  if (!keepsTab.value && !typing.value) return false;
  const cell = cursor.value;
  const [next, filling] = backwards
    ? [afterShiftTab(cell, last.value), run.value && { ...run.value, wrapped: false }]
    : afterTab(cell, run.value, last.value);
  if (next.row < HEADING || (isSpare(cell) && next.row > cell.row)) return false;
  batch(() => {
    moveTo(next);
    run.value = filling;
  });
  return true;
}

function enter(upwards: boolean): void {
  const { row, column } = cursor.value;
  if (upwards) moveTo({ row: row - 1, column });
  else if (run.value?.wrapped && !typing.value) moveTo({ row, column });
  else moveTo({ row: row + 1, column: run.value?.start ?? column });
}

function escape(): boolean {
  const [now, filling] = [typing.value, run.value];
  keepsTab.value = false;
  if (!now) return false;
  batch(() => {
    edit(now.from.table, now.from);
    moveTo(cursor.value);
    run.value = filling;
  });
  return true;
}

function direction({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
  const letter = key.toLowerCase();
  if (!(ctrlKey || metaKey) || (letter !== "z" && letter !== "y")) return null;
  return letter === "z" && !shiftKey ? "past" : "future";
}

/** Undo takes the typing back, and no earlier edit with it. */
function undoTyping(event: KeyboardEvent, changed: boolean): boolean {
  if (direction(event) !== "past") return false;
  moveTo(cursor.value);
  if (changed) timeTravel("past");
  return true;
}

export function undoOrRedo(event: KeyboardEvent): boolean {
  const to = direction(event);
  if (to) timeTravel(to);
  return to !== null;
}
