import { DECISION_HEADINGS } from "../generated/constants";
import type { TableDocument } from "./document";
import { normal } from "./marks";

/** The column that `Table.default_decision` takes where none is marked, or else -1. */
export function guessDecision({ columns }: TableDocument): number {
  if (columns.some(({ role }) => role === "decision")) return -1;
  const used = columns.filter(({ role }) => role !== "ignore");
  const named = used.filter(({ name }) => DECISION_HEADINGS.includes(normal(name)));
  return columns.indexOf((named.at(-1) ?? used.at(-1))!);
}
