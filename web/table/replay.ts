/** Making a change again, on a table that has changed in other ways since. */

import type { TableDocument } from "./document";
import { HEADING, textAt } from "./edits";

export interface Change {
  from: TableDocument;
  to: TableDocument;
}

/** Everything about a table but its text. */
function frameOf({ names, objects, columns, ...choices }: TableDocument): string {
  const kinds = columns.map(({ role, type, literal }) => [role, type, literal]);
  return JSON.stringify([names === null, objects.length, kinds, choices]);
}

/** For each old position, where its name now stands. */
function positions(old: string[], now: string[]): (at: number) => number | undefined {
  const places = new Map(now.map((name, at) => [name, at]));
  const distinct = places.size === now.length && new Set(old).size === old.length;
  const unmoved = old.every((name, at) => name === now[at]);
  return (at) => (unmoved || at === HEADING ? at : distinct ? places.get(old[at]!) : undefined);
}

/** Numbered objects are renumbered when one goes, so only their values identify them. */
function rowNames({ names, objects, columns }: TableDocument): string[] {
  if (names !== null) return objects;
  return objects.map((name, row) => [name, ...columns.map(({ values }) => values[row])].join("\t"));
}

/** Null if the change did more than write in cells, or if one of them has since changed or gone. */
export function replay({ from, to }: Change, onto: TableDocument): TableDocument | null {
  if (frameOf(from) !== frameOf(to)) return null;
  const headings = (table: TableDocument) => table.columns.map(({ name }) => name);
  const columnOf = positions(headings(from), headings(onto));
  const rowOf = positions(rowNames(from), rowNames(onto));
  const columns = onto.columns.map((column) => ({ ...column, values: [...column.values] }));
  const result = { ...onto, objects: [...onto.objects], columns };

  for (let column = HEADING; column < from.columns.length; column++) {
    for (let row = HEADING; row < from.objects.length; row++) {
      const [old, text] = [textAt(from, { row, column }), textAt(to, { row, column })];
      if (old === text) continue;
      const [there, across] = [rowOf(row), columnOf(column)];
      if (there === undefined || across === undefined) return null;
      if (textAt(onto, { row: there, column: across }) !== old) return null;
      const target = columns[across];
      if (there !== HEADING) (target?.values ?? result.objects)[there] = text;
      else if (target) target.name = text;
      else result.names = text;
    }
  }
  return result;
}
