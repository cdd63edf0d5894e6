/** Copied text as cells. It is read here and not by Python, so that a paste lands at once. */

import type { TableDocument } from "./document";
import { HEADING, textAt, type Cell } from "./edits";
import { isNumber, markOf } from "./marks";

/**
 * A cell, and the tab or line end after it. A spreadsheet quotes a cell that holds either, and a
 * web page copies quotation marks as they are.
 */
const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n)/gy;
const SEPARATORS = [/\s*[;；]\s*/, /\s*[,，]\s*/, / /];
/** One number, with a decimal comma or with its thousands grouped. */
const ONE_NUMBER = /^[-+]?(\d+,\d+|[1-9]\d{0,2}([, ]\d{3})+([.,]\d+)?)$/;

/** Only tabs and line ends divide cells, as in a spreadsheet. An empty cell keeps its place. */
export function cellsOf(text: string): string[][] {
  const lines = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  const rows: string[][] = [[]];
  for (const [, quoted, bare, end] of lines.matchAll(CELL)) {
    rows.at(-1)!.push((bare ?? quoted!.replaceAll('""', '"')).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** A single column, divided where each of its lines has the same commas, semicolons or spaces. */
export function divided(rows: string[][]): string[][] | null {
  if (rows.length < 2 || rows.some((row) => row.length > 1)) return null;
  const lines = rows.flat();
  if (lines.every((line) => ONE_NUMBER.test(line))) return null;
  for (const separator of SEPARATORS) {
    const parts = lines.map((line) => line.split(separator));
    const width = parts[0]?.length ?? 0;
    if (width > 1 && parts.every((row) => row.length === width)) return parts;
  }
  return null;
}

export const isValue = (text: string) => isNumber(text) || markOf(text) !== undefined;
const isWord = (text: string) => /\p{L}/u.test(text) && !isValue(text) && text !== "NA";

const columnsOf = ([top = [], ...body]: string[][]) =>
  top.map((head, at) => ({ head, below: body.map((row) => row[at] ?? "") }));

/** Whether some word in the first row stands over nothing but numbers or marks. */
export function hasWordOverValues(rows: string[][]): boolean {
  return columnsOf(rows).some(
    ({ head, below }) => isWord(head) && below.every(isValue) && below.some(Boolean),
  );
}

/** Whether the first row is words that are not among the values under them. */
export function hasWordsOfItsOwn(rows: string[][]): boolean {
  const columns = columnsOf(rows).slice(1);
  return (
    rows.length > 1 &&
    columns.some(({ head }) => isWord(head)) &&
    columns.every(({ head, below }) => !isNumber(head) && !below.includes(head))
  );
}

/** Whether the first row is the headings that already stand over it. */
export function repeatsHeadings(rows: string[][], table: TableDocument, corner: Cell): boolean {
  const heading = (at: number) => textAt(table, { row: HEADING, column: corner.column + at });
  const columns = columnsOf(rows);
  return (
    rows.length > 1 &&
    columns.length > 1 &&
    columns.every(({ head, below }, at) => head === heading(at) && !below.includes(head))
  );
}
