// The cases are explained in tests/both/test_cases.py, which holds Python to them. No page is needed.
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { bound, keepsOrder, readOrder } from "../../web/diagram/order.ts";
import type { DiagramPiece, Point } from "../../web/diagram/types.ts";
import type { TableDocument } from "../../web/table/document.ts";
import { guessDecision } from "../../web/table/guess.ts";
import { Marks } from "../../web/table/marks.ts";

function cases<Case>(name: string): Case[] {
  return JSON.parse(readFileSync(new URL(`../both/${name}.json`, import.meta.url), "utf8"));
}

function tableOf(columns: string[][], names: string[] = [], ignored: string[] = []): TableDocument {
  return {
    names: "U",
    objects: columns[0]!.map((_, row) => `g${row}`),
    columns: columns.map((values, at) => {
      const name = names[at] ?? `m${at}`;
      return { name, role: ignored.includes(name) ? "ignore" : "condition", type: "auto", values };
    }),
  };
}

test("the page reads marks as Python does", () => {
  for (const { columns, say } of cases<{ columns: string[][]; say: string[] }>("marks")) {
    const table = tableOf(columns);
    const marks = new Marks(table);
    const said = table.columns.map((column) =>
      column.values
        .map((text) => marks.read(text, column))
        .map((mark) => (mark === undefined ? "?" : Number(mark)))
        .join(""),
    );
    expect(said, JSON.stringify(columns)).toEqual(say);
  }
});

test("the page takes the same column for the decision as Python", () => {
  type Case = { names: string[]; ignored?: string[]; decision: number };
  for (const { names, ignored, decision } of cases<Case>("decisions")) {
    const columns = names.map(() => ["p", "q"]);
    expect(guessDecision(tableOf(columns, names, ignored)), names.join()).toBe(decision);
  }
});

test("the page finds Python's concepts, meets and joins in a diagram", () => {
  type Case = { diagram: DiagramPiece } & Record<"concepts" | "meets" | "joins", string[]>;
  for (const { diagram, concepts, meets, joins } of cases<Case>("lattices")) {
    const order = readOrder({ ...diagram, points: concepts.map(() => [0, 0]) });
    const spelt = order.concepts.map((c) => `${c.objects.join(" ")}|${c.attributes.join(" ")}`);
    expect(spelt).toEqual(concepts);
    const bounds = (lines: number[][]) =>
      concepts.map((_, one) => concepts.map((_, other) => bound(lines, one, other)).join(""));
    expect([bounds(order.below), bounds(order.above)]).toEqual([meets, joins]);
  }
});

test("the page takes the same dragged positions as Python", () => {
  for (const { moved, taken } of cases<{ moved: Record<number, Point>; taken: boolean }>("moves")) {
    const kept = keepsOrder(moved, {
      points: [
        [0, 100],
        [0, 0],
      ],
      covers: [[0, 1]],
    });
    expect(kept, JSON.stringify(moved)).toBe(taken);
  }
});
