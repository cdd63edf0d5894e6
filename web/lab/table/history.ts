import type { TableDocument } from "./document";

const DEPTH = 200;

/** The tables before and after the present one. */
export interface History {
  past: TableDocument[];
  future: TableDocument[];
}

export const NO_HISTORY: History = { past: [], future: [] };

export function remember(history: History, table: TableDocument): History {
  return { past: [...history.past.slice(1 - DEPTH), table], future: [] };
}

/** One move into the past or the future: the table found there, and the history around it. */
export function travel(
  history: History,
  present: TableDocument,
  to: keyof History,
): [TableDocument, History] | null {
  const table = history[to].at(-1);
  if (!table) return null;
  const from = to === "past" ? "future" : "past";
  return [
    table,
    { ...history, [to]: history[to].slice(0, -1), [from]: [...history[from], present] },
  ];
}
