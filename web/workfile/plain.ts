/** The table of a readable link. It is taken cell for cell, so that nothing is guessed twice. */

import { namesWithRole, type Column, type TableDocument } from "../table/document";

/** Text that needs no quoting in CSV, and that reading leaves as it is. */
const PLAIN = /^[A-Za-z0-9\p{Script=Han}]+([ _-][A-Za-z0-9\p{Script=Han}]+)*$/u;

const isUnique = (names: string[]) => new Set(names).size === names.length;

/**
 * The table that a link's `csv` and `decision` spell out: `U` heads the objects' names, and every
 * cell is plain. Any other text gives null, and is read like a file.
 */
export function fromPlainCsv(csv: string, decision = ""): TableDocument | null {
  const [headings = [], ...rows] = csv.split("\n").map((line) => line.split(","));
  const [names, ...attributes] = headings;
  const objects = rows.map(([name = ""]) => name);
  const decisions = decision ? decision.split(",") : [];
  const plain =
    names === "U" &&
    attributes.length > 0 &&
    rows.length > 0 &&
    isUnique(headings) &&
    isUnique(objects) &&
    decisions.every((name) => attributes.includes(name)) &&
    [headings, ...rows].every(
      (row) => row.length === headings.length && row.every((text) => PLAIN.test(text)),
    );
  if (!plain) return null;
  const columns = attributes.map((name, at): Column => ({
    name,
    role: decisions.includes(name) ? "decision" : "condition",
    type: "auto",
    values: rows.map((row) => row[at + 1] ?? ""),
  }));
  return { names, objects, columns };
}

/** The settings from which `fromPlainCsv` gives exactly this table. Null if there are none. */
export function toPlainCsv(table: TableDocument): { csv: string; decision: string } | null {
  const { names, objects, columns, ...choices } = table;
  const rows = [
    [names ?? "", ...columns.map(({ name }) => name)],
    ...objects.map((name, row) => [name, ...columns.map(({ values }) => values[row] ?? "")]),
  ];
  const csv = rows.map((row) => row.join(",")).join("\n");
  const decision = namesWithRole(table, "decision").join(",");
  const whole =
    Object.keys(choices).length === 0 &&
    columns.every(({ role, type }) => role !== "ignore" && type === "auto") &&
    columns.every(({ literal, doubtful }) => !literal && !doubtful) &&
    rows.flat().every((text) => PLAIN.test(text));
  return whole && fromPlainCsv(csv, decision) ? { csv, decision } : null;
}
