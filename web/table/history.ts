import type { TableDocument } from "./document";
import { withDoubts } from "./doubts";
import { replay, type Change } from "./replay";

const DEPTH = 200;

/** The changes that undo and redo would make. */
export interface History {
  past: Change[];
  future: Change[];
}

export const NO_HISTORY: History = { past: [], future: [] };

export function remember(history: History, { from, to }: Change): History {
  return { past: [...history.past.slice(1 - DEPTH), { from: to, to: from }], future: [] };
}

/**
 * One move into the past or the future: the table found there, and the history around it. What
 * another tab has done meanwhile stays. Where it cannot, the table is null and the move is dropped.
 */
export function travel(
  history: History,
  present: TableDocument,
  direction: keyof History,
): [TableDocument | null, History] {
  const change = history[direction].at(-1);
  const table = change ? merged(change, present) : null;
  const rest = { ...history, [direction]: history[direction].slice(0, -1) };
  if (!table) return [null, rest];
  const back = direction === "past" ? "future" : "past";
  return [table, { ...rest, [back]: [...history[back], { from: table, to: present }] }];
}

/** Either of two changes to one table can be made on top of the other, if it only wrote in cells. */
function merged({ from, to }: Change, present: TableDocument): TableDocument | null {
  if (from === present) return to;
  const table = replay({ from, to }, present) ?? replay({ from, to: present }, to);
  return table && withDoubts(present, table);
}
