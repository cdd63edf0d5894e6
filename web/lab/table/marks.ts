/** Switching a cell between yes and no, in the table's own words. The spellings are Python's. */

import { catalogue } from "../catalogue";
import type { Column, TableDocument } from "./document";
import { withText, type Cell } from "./edits";

const distinctOf = new WeakMap<readonly string[], string[]>();

/** A column of marks has few values, so the first few tell enough. */
function distinct({ values }: Column): string[] {
  let found = distinctOf.get(values);
  if (!found) distinctOf.set(values, (found = [...new Set(values)].slice(0, 32)));
  return found;
}

const normal = (text: string) => text.normalize("NFKC").trim().toLowerCase();

function hasTicks(table: TableDocument): boolean {
  const isTick = (text: string) => catalogue.marks.ticks.includes(text.trim());
  return table.columns.some((column) => distinct(column).some(isTick));
}

export class Marks {
  private readonly ticks: boolean;

  constructor(private readonly table: TableDocument) {
    this.ticks = hasTicks(table);
  }

  /** Whether the text says yes, or undefined when it is not a mark in this column. */
  read(text: string, column: Column): boolean | undefined {
    const word = normal(text);
    const pair = pairOf(column);
    if (pair?.includes(word)) return word === pair[0];
    if (/^[01](\.0*)?$/.test(word)) return word.startsWith("1");
    const { yes, no, cross, blank } = catalogue.marks;
    if (cross.includes(word)) return !this.ticks;
    if (yes.includes(word)) return true;
    return no.includes(word) || blank.includes(word) ? false : undefined;
  }

  /** As the column spells it, or else another column, or else as 1 and 0. */
  spell(value: boolean, column?: Column): string {
    const pair = column && pairOf(column);
    for (const source of column ? [column, ...this.table.columns] : this.table.columns) {
      if (source !== column && pairOf(source) !== pair) continue;
      const found = distinct(source).find((text) => this.read(text, source) === value);
      if (found !== undefined) return found;
    }
    return (pair ?? ["1", "0"])[value ? 0 : 1] ?? "";
  }

  /** The table with 0 for the empty cells of columns that say only yes. Null if there are none. */
  filledIn(): TableDocument | null {
    const isGapped = (column: Column) =>
      distinct(column).includes("") &&
      distinct(column).every((text) => text === "" || this.read(text, column));
    if (!this.table.columns.some(isGapped)) return null;
    const columns = this.table.columns.map((column) =>
      isGapped(column) ? { ...column, values: column.values.map((text) => text || "0") } : column,
    );
    return { ...this.table, columns };
  }

  set(cell: Cell, value: boolean): TableDocument {
    return withText(this.table, cell, this.spell(value, this.table.columns[cell.column]));
  }
}

/** y/n, t/f and +/- count as marks only where a column holds nothing else. */
function pairOf(column: Column): string[] | undefined {
  const words = distinct(column).map(normal).filter(Boolean);
  if (words.every((word) => catalogue.marks.blank.includes(word))) return undefined;
  return catalogue.marks.pairs.find((pair) => words.every((word) => pair.includes(word)));
}

/** Beside ticks a cross means no. When an edit removes the last tick, it must not turn into yes. */
export function keepingCrosses(before: TableDocument, after: TableDocument): TableDocument {
  if (!hasTicks(before) || hasTicks(after)) return after;
  const isCross = (text: string) => catalogue.marks.cross.includes(normal(text));
  const marks = new Marks(after);
  const columns = after.columns.map((column) =>
    // One value that is not a mark may be a word half typed.
    distinct(column).filter((text) => marks.read(text, column) === undefined).length <= 1
      ? { ...column, values: column.values.map((text) => (isCross(text) ? "0" : text)) }
      : column,
  );
  return { ...after, columns };
}
