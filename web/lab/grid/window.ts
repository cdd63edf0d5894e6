/** Which rows and columns are drawn: those in view, and the cursor's, which holds the focus. */

import { breadthOf } from "../../pieces/breadth";
import type { TableDocument } from "../../table/document";

export const ROW_HEIGHT = 32;
export const HEAD_HEIGHT = 46;
const SPARE_ROWS = 3;
const SPARE_PIXELS = 60;
const SAMPLED_ROWS = 40;

export interface Viewport {
  top: number;
  left: number;
  width: number;
  height: number;
}

/** A row or column to draw, after `gap` pixels of undrawn ones. */
export interface Slot {
  index: number;
  gap: number;
}

const lengthOf = (text: string) => Math.round(breadthOf(text.slice(0, 40)));

/** A heading may break into two lines, at a space or between Chinese characters. */
function lengthOnTwoLines(heading: string): number {
  if (heading.length <= 3) return lengthOf(heading);
  const words = heading.slice(0, 40).split(/(?<=[ \u2e80-\ud7ff])/);
  const line = (part: string[]) => lengthOf(part.join("").trim());
  return Math.min(
    ...words.map((_, at) => Math.max(line(words.slice(0, at)), line(words.slice(at)))),
  );
}

function widthFor(heading: string, values: string[], least: number): number {
  const length = Math.max(lengthOnTwoLines(heading), ...values.map(lengthOf));
  return Math.min(168, Math.max(least, length * 8 + 12));
}

/** Where each column starts, and last, where the table ends. The names start at 0. */
export function columnEdges(table: TableDocument): number[] {
  const sample = (values: string[]) => [...values.slice(0, SAMPLED_ROWS), ...values.slice(-1)];
  let edge = widthFor(table.names ?? "", sample(table.objects), 34);
  const edges = [edge];
  for (const { name, values, role } of table.columns) {
    edge += widthFor(name, sample(values), role === "condition" ? 32 : 44);
    edges.push(edge);
  }
  return edges;
}

export function rowSlots(count: number, view: Viewport, cursor: number): Slot[] {
  const first = Math.max(0, Math.floor(view.top / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((view.top + view.height) / ROW_HEIGHT) + SPARE_ROWS);
  return slots(first, end, cursor, (row) => row * ROW_HEIGHT);
}

export function columnSlots(edges: number[], view: Viewport, cursor: number): Slot[] {
  const before = (x: number) => edges.filter((edge) => edge < x).length;
  const first = Math.max(0, before(view.left - SPARE_PIXELS) - 1);
  const end = Math.min(edges.length - 1, before(view.left + view.width + SPARE_PIXELS));
  return slots(first, end, cursor, (column) => edges[column] ?? 0);
}

function slots(first: number, end: number, cursor: number, start: (at: number) => number): Slot[] {
  const indices = Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
  if (cursor >= 0 && !indices.includes(cursor)) indices.push(cursor);
  indices.sort((a, b) => a - b);
  return indices.map((index, at) => ({
    index,
    gap: start(index) - start((indices[at - 1] ?? -1) + 1),
  }));
}
