/** Where the arrow keys lead. */
import type { Order } from "./order";
import type { Point } from "./types";

export interface Position {
  node: number;
  /** The other nodes that the last step up or down could have reached, from left to right. */
  among?: number[];
}

export function walk(key: string, from: Position, order: Order, points: Point[]): Position | null {
  const across = (node: number) => points[node]![0];
  const inReadingOrder = () =>
    [...points.keys()].sort((a, b) => points[a]![1] - points[b]![1] || across(a) - across(b));
  if (key === "ArrowUp" || key === "ArrowDown") {
    const covers = (key === "ArrowUp" ? order.above : order.below)[from.node]!;
    const offset = (node: number) => Math.abs(across(node) - across(from.node));
    const among = [...covers].sort((a, b) => across(a) - across(b));
    const [node] = [...among].sort((a, b) => offset(a) - offset(b));
    return node === undefined ? from : { node, among: among.length > 1 ? among : undefined };
  }
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const row = from.among ?? inReadingOrder();
    const index = row.indexOf(from.node) + (key === "ArrowLeft" ? -1 : 1);
    return { ...from, node: row.at(index % row.length)! };
  }
  if (key === "Home" || key === "End")
    return { node: inReadingOrder().at(key === "End" ? -1 : 0)! };
  return null;
}
