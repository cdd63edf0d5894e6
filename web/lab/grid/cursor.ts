/** The cell that the keyboard acts on. */

import { batch, computed, signal } from "@preact/signals";
import { asTaken, table, type Checkpoint } from "../session";
import { HEADING, type Cell } from "../../table/edits";
import type { Run } from "./keys";
import { columnEdges } from "./window";

const wanted = signal<Cell>({ row: 0, column: 0 });
/** Whether the cursor may stand in a spare row under the table, which typing makes an object. */
const reaching = signal(false);
export const last = computed(() => ({
  row: table.value.objects.length - 1,
  column: table.value.columns.length - 1,
}));
export const cursor = computed(() => inside(wanted.value));
export const edges = computed(() => columnEdges(asTaken.value));

/**
 * A cell being typed in, and how things stood before. Typing that replaced the cell's text is left
 * by the arrow keys, as in a spreadsheet; in an opened cell they move the caret.
 */
export const typing = signal<{ from: Checkpoint; opened: Opened | false } | null>(null);
export type Opened = "selected" | "at-end";
export const run = signal<Run | null>(null);
/** Tab moves among the cells once the grid is in use. Before that, and after Escape, it moves on. */
export const keepsTab = signal(false);
/** Raised to bring the cursor into view, and with `focus` to give it the keyboard as well. */
export const summons = signal({ focus: false });

export const isSpare = ({ row }: Pick<Cell, "row">) => row > last.value.row;

function inside({ row, column }: Cell): Cell {
  const clamp = (value: number, most: number) => Math.max(HEADING, Math.min(value, most));
  const lowest = last.value.row + (reaching.value ? 1 : 0);
  return { row: clamp(row, lowest), column: clamp(column, last.value.column) };
}

export function moveTo(cell: Cell, focus = true): void {
  batch(() => {
    typing.value = null;
    run.value = null;
    keepsTab.value = focus;
    reaching.value = focus && isSpare(cell);
    wanted.value = inside(cell);
    summons.value = { focus };
  });
}
