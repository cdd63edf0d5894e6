/**
 * What a cell says in a context. The rules are those of Python's `tables/marks.py`, and
 * tests/both/marks.json holds both to them.
 */

import { PAIRS, SPELLINGS, TICKS } from "../generated/constants";
import type { Column, TableDocument } from "./document";

type Mark = "yes" | "no" | "cross" | "blank";

const MARKS: Mark[] = ["yes", "no", "cross", "blank"];
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?$/;
const DASH = /^[-.–—]$/;
const distinctOf = new WeakMap<readonly string[], string[]>();

/** A column of marks has few values, so the first few tell enough. */
export function distinct({ values }: Column): string[] {
  let found = distinctOf.get(values);
  if (!found) distinctOf.set(values, (found = [...new Set(values)].slice(0, 32)));
  return found;
}

const narrowed = (text: string, wide: RegExp) => text.replace(wide, (one) => one.normalize("NFKC"));

/** As `cells.clean`, in lower case: no invisible characters, and ordinary digits and letters. */
export function normal(text: string): string {
  const visible = text.replace(/[\u200b\u200e\u200f\u2060\ufeff\xad\x85]/g, "").trim();
  const word = narrowed(visible, /[０-９Ａ-Ｚａ-ｚ]/g).toLowerCase();
  return /\d/.test(word) ? narrowed(word, /[．＋－]/g).replaceAll("−", "-") : word;
}

export const isNumber = (text: string) => NUMBER.test(normal(text));

/** What a text says, whatever stands beside it. */
export function markOf(text: string): Mark | undefined {
  const word = normal(text);
  if (NUMBER.test(word)) return Number(word) === 1 ? "yes" : Number(word) === 0 ? "no" : undefined;
  return MARKS.find((mark) => SPELLINGS[mark].includes(word));
}

/** y/n, t/f and the like count as marks only where a column holds nothing else. */
function pairOf(column: Column): string[] | undefined {
  const words = distinct(column).map(normal).filter(Boolean);
  if (words.every((word) => SPELLINGS.blank.includes(word))) return undefined;
  return PAIRS.find((pair) => words.every((word) => pair.includes(word)));
}

/** Before three digits, a comma may as well part the thousands. */
const withPoint = (text: string) => normal(text).replace(/,(?=\d)(?!\d{3}$)/, ".");

/** Only among numbers is a comma a decimal sign. */
const isNumeric = (column: Column) =>
  distinct(column).every((text) => !normal(text) || isNumber(withPoint(text)));

const hasTick = (column: Column) => distinct(column).some((text) => TICKS.includes(normal(text)));

/** Beside one, a dash is a third value: unknown, or not applicable. */
function hasOutrightNo(column: Column): boolean {
  const found = distinct(column).map(markOf);
  return found.includes("no") || (found.includes("cross") && hasTick(column));
}

/** A cross says yes, unless the table has a tick, or a column of marks with a yes and a cross. */
export function crossesSayNo(table: TableDocument): boolean {
  return table.columns.some((column) => {
    const found = distinct(column).map(markOf);
    const opposed = found.includes("yes") && found.includes("cross") && !found.includes(undefined);
    return opposed || hasTick(column);
  });
}

/** A star is a missing value, unless it has been used as a cross and as nothing else. */
function starsSayYes({ columns }: TableDocument): boolean {
  const starred = columns.filter((column) => distinct(column).includes("*"));
  return starred.every(pairOf) && starred.some((column) => distinct(column).length > 1);
}

export class Marks {
  private readonly cross: boolean;
  private readonly star: boolean;

  constructor(private readonly table: TableDocument) {
    this.cross = !crossesSayNo(table);
    this.star = starsSayYes(table);
  }

  /** Whether the text says yes, or undefined when it is not a mark in this column. */
  read(text: string, column: Column): boolean | undefined {
    if (text === "*" && !this.star && !column.literal?.includes("*")) return undefined;
    const pair = pairOf(column);
    if (pair) return normal(text) === pair[0];
    if (DASH.test(normal(text)) && hasOutrightNo(column)) return undefined;
    const mark = markOf(text.includes(",") && isNumeric(column) ? withPoint(text) : text);
    return mark && (mark === "cross" ? this.cross : mark === "yes");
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
}
