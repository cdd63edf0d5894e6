/** A node in words, for the screen and for a screen reader alike. */
import { t } from "../wording";
import type { Order } from "./order";
import type { DiagramPiece } from "./types";

export const SHOWN = 24;

export function written(names: string[], count = names.length, most = SHOWN): string {
  const shown = names.slice(0, most);
  if (count > shown.length) shown.push(t("diagram.more", { count: count - shown.length }));
  return count ? `{${shown.join(", ")}}` : "∅";
}

export function nameOf(node: number, { sizes }: DiagramPiece, order: Order, most: number): string {
  const { objects, attributes } = order.concepts[node]!;
  if (order.plain) return objects[0]!;
  return `(${written(objects, sizes[node], most)}, ${written(attributes, attributes.length, most)})`;
}

export function spoken(node: number, piece: DiagramPiece, order: Order, legend: string): string {
  const { objects, attributes } = order.concepts[node]!;
  const listed = (names: string[], count = names.length) =>
    count ? written(names, count).slice(1, -1) : t("diagram.empty");
  const facts = { above: order.above[node]!.length, below: order.below[node]!.length };
  const extent = listed(objects, piece.sizes[node]);
  return [
    order.plain
      ? t("diagram.spoken.element", { name: extent, ...facts })
      : t("diagram.spoken.concept", { extent, intent: listed(attributes), ...facts }),
    piece.marked.includes(node) ? t("diagram.spoken.marked", { legend }) : "",
    piece.faded.includes(node) ? t("diagram.spoken.faded") : "",
  ].join(" ");
}
