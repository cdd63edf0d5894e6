/** Edits return a new table and share the columns that they leave alone, which makes undo cheap. */

import type { Column, Role, TableDocument } from "./document";

/** Row -1 holds the columns' names, and column -1 the objects' names. */
export interface Cell {
  row: number;
  column: number;
}

export const HEADING = -1;

export function textAt(table: TableDocument, { row, column }: Cell): string {
  if (column === HEADING) return (row === HEADING ? table.names : table.objects[row]) ?? "";
  const found = table.columns[column];
  return (row === HEADING ? found?.name : found?.values[row]) ?? "";
}

/** Write rows of cells from `corner` on, adding rows and columns where they run over. */
export function withBlock(table: TableDocument, corner: Cell, rows: string[][]): TableDocument {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  let grown = addRows(table, corner.row + rows.length - table.objects.length);
  grown = addColumns(grown, corner.column + width - table.columns.length, table.columns.length);

  const overwrite = <Name>(name: Name, old: string[], offset: number) => {
    const written = { name: name as Name | string, values: [...old] };
    rows.forEach((row, index) => {
      const text = row[offset];
      if (text === undefined) return;
      if (corner.row + index === HEADING) written.name = text;
      else written.values[corner.row + index] = text;
    });
    return written;
  };
  const columns = grown.columns.map((column, index) => {
    const offset = index - corner.column;
    if (offset < 0 || offset >= width) return column;
    return { ...column, ...overwrite(column.name, column.values, offset) };
  });
  if (corner.column !== HEADING) return { ...grown, columns };
  const { name, values } = overwrite(grown.names, grown.objects, 0);
  return { ...grown, columns, names: name ?? "U", objects: values };
}

export function withColumn(
  table: TableDocument,
  at: number,
  change: Partial<Column>,
): TableDocument {
  const columns = table.columns.map((old, index) => (index === at ? { ...old, ...change } : old));
  return { ...table, columns };
}

export function addRows(
  table: TableDocument,
  count: number,
  fill: (column: number) => string = () => "",
): TableDocument {
  if (count <= 0) return table;
  const names = freshNames(table.objects, count, (n) => String(table.objects.length + n + 1));
  return {
    ...table,
    objects: table.objects.concat(names),
    columns: table.columns.map((column, index) => ({
      ...column,
      values: column.values.concat(Array<string>(count).fill(fill(index))),
    })),
  };
}

export function addColumns(
  table: TableDocument,
  count: number,
  at: number,
  role: Role = "condition",
  fill = "",
): TableDocument {
  if (count <= 0) return table;
  const taken = [table.names ?? "", ...table.columns.map((column) => column.name)];
  const values = table.objects.map(() => fill);
  const added = freshNames(taken, count, letter).map((name): Column => ({
    name,
    role,
    type: "auto",
    values,
  }));
  return { ...table, columns: table.columns.slice(0, at).concat(added, table.columns.slice(at)) };
}

export function deleteRow(table: TableDocument, at: number): TableDocument {
  const columns = table.columns.map((column) => ({ ...column, values: omit(column.values, at) }));
  const remaining = omit(table.objects, at);
  // Without a column of names, objects are known by their row numbers.
  const objects = table.names === null ? table.objects.slice(0, -1) : remaining;
  return { ...table, objects, columns };
}

export function deleteColumn(table: TableDocument, at: number): TableDocument {
  return { ...table, columns: omit(table.columns, at) };
}

export interface Shape {
  objects: number;
  conditions: number;
  decisions: number;
}

export function blankTable(shape: Shape, fill: string): TableDocument {
  const rows = addRows({ names: "U", objects: [], columns: [] }, shape.objects);
  const conditions = addColumns(rows, shape.conditions, 0, "condition", fill);
  return addColumns(conditions, shape.decisions, shape.conditions, "decision", fill);
}

function omit<Item>(items: Item[], at: number): Item[] {
  return items.filter((_, index) => index !== at);
}

/** a, b, …, z, a2, b2, … */
function letter(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode(97 + (index % 26)) + (round ? String(round + 1) : "");
}

/** Whether the column still has a name that `addColumns` gives. */
export const isUnnamed = ({ name }: Column) => /^[a-z]\d*$/.test(name);

function freshNames(taken: string[], count: number, name: (index: number) => string): string[] {
  const used = new Set(taken);
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    if (!used.has(name(index))) names.push(name(index));
  }
  return names;
}
