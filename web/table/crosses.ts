/** A cross says yes or no according to the rest of its table. An edit must not turn it round. */

import type { Column, TableDocument } from "./document";
import { HEADING, withBlock, type Cell } from "./edits";
import { crossesSayNo, distinct, markOf } from "./marks";

const isCross = (text: string) => markOf(text) === "cross";
const isYes = (text: string) => markOf(text) === "yes";

/** One value that is not a mark may be a slip, or a word half typed. */
function holdsCrosses(column: Column): boolean {
  const found = distinct(column);
  return found.some(isCross) && found.filter((text) => !markOf(text)).length <= 1;
}

function respelt(table: TableDocument, spelling: string): TableDocument {
  const respell = (column: Column) => column.values.map((old) => (isCross(old) ? spelling : old));
  const columns = table.columns.map((column) =>
    holdsCrosses(column) ? { ...column, values: respell(column) } : column,
  );
  return { ...table, columns };
}

/** When an edit takes away the last thing that made crosses say no, they become 0. */
export function withCrossesStillNo(before: TableDocument, after: TableDocument): TableDocument {
  return crossesSayNo(before) && !crossesSayNo(after) ? respelt(after, "0") : after;
}

/**
 * Whether crosses and yeses fill just the cells before this one, by rows or by columns. Someone who
 * types × × √ into a new table skips no cell, and so means no by the cross.
 */
function isBeingFilledIn(table: TableDocument, { row, column }: Cell): boolean {
  const [height, width] = [table.objects.length, table.columns.length];
  const isFilled = (text: string) => isCross(text) || isYes(text);
  const orders = [
    (x: number, y: number) => y * width + x,
    (x: number, y: number) => x * height + y,
  ];
  return orders.some((place) =>
    table.columns.every(({ values }, x) =>
      values.every((text, y) => isFilled(text) === place(x, y) < place(column, row)),
    ),
  );
}

export interface Written {
  table: TableDocument;
  /** Two spellings of yes that cannot stand together, and the one that is kept for both. */
  clash?: { cross: string; yes: string; kept: string };
}

/** `withBlock` for a context: the cells that are not written go on saying what they said. */
export function withMarks(table: TableDocument, corner: Cell, rows: string[][]): Written {
  const plain = withBlock(table, corner, rows);
  const inBody = (y: number, x: number) => corner.row + y > HEADING && corner.column + x > HEADING;
  const written = rows.flatMap((row, y) => row.filter((_, x) => inBody(y, x)));
  const [saidNo, sayNo] = [crossesSayNo(table), crossesSayNo(plain)];
  if (saidNo === sayNo) return { table: plain };
  if (saidNo) {
    // Among blanks, the crosses of a pasted block are its yes.
    const ownYes = written.includes("") && written.some(isCross);
    return { table: ownYes ? withBlock(respelt(table, "0"), corner, rows) : respelt(plain, "0") };
  }

  if (written.length === 1 && isBeingFilledIn(table, corner)) return { table: plain };
  const oldCross = table.columns.filter(holdsCrosses).flatMap(distinct).find(isCross);
  const [cross, yes] = [written.find(isCross), written.find(isYes)];
  const writing = (is: (text: string) => boolean, kept: string) => {
    const swap = (text: string, x: number, y: number) => (inBody(y, x) && is(text) ? kept : text);
    return withBlock(
      table,
      corner,
      rows.map((row, y) => row.map((text, x) => swap(text, x, y))),
    );
  };
  if (cross && !yes) {
    const kept = plain.columns.flatMap(distinct).find(isYes) ?? "1";
    return { table: writing(isCross, kept), clash: { cross, yes: kept, kept } };
  }
  if (!oldCross || !yes) return { table: plain };
  const clash = { cross: oldCross, yes };
  // A block with both brings its own meaning of the cross, so the table's crosses give way.
  return cross
    ? { table: withBlock(respelt(table, yes), corner, rows), clash: { ...clash, kept: yes } }
    : { table: writing(isYes, oldCross), clash: { ...clash, kept: oldCross } };
}
