import type { TableDocument } from "../table/document";

/** What the user has chosen under one task. */
export interface Settings {
  options: Readonly<Record<string, unknown>>;
  view: Readonly<Record<string, unknown>>;
  step: number[];
}

export interface Work {
  title: string;
  table: TableDocument;
  task: string;
  settings: Record<string, Settings>;
}
