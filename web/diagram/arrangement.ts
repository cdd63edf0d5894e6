/** The reader's changes to a diagram. They show at once, and are kept in the view. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useView } from "../pieces/scene";
import { keepsOrder, type Moved, type Order } from "./order";
import type { DiagramPiece, Labelling, Point } from "./types";

/** See `diagrams/piece.py`. Version 1 kept the moves of one `shape` beside the labels. */
interface Settings {
  labels?: string;
  shape?: string;
  moved?: Moved;
}

const LEAST_GAP = 16;
const SNAP = 4;
/** What a node needs around its centre to be seen whole. */
export const NODE_ROOM = 14;

export function useArrangement(piece: DiagramPiece, order: Order) {
  const { view, merge } = useView();
  const key = `diagram.${piece.setting}`;
  const ownKey = `${key}.${piece.shape}`;
  const shared = (view[key] ?? {}) as Settings;
  const isShared = shared.shape === piece.shape;
  const saved = ((view[ownKey] ?? (isShared ? shared : {})) as Settings).moved;
  const [held, setHeld] = useState<Moved>();
  const latest = useRef(held);
  useEffect(() => setHeld((latest.current = undefined)), [view, piece.shape]);

  const kept = keepsOrder(saved, piece) ? saved : undefined;
  const moved = held ?? kept;
  const points = piece.points.map((point, node) => moved?.[node] ?? point);
  const modes = Object.keys(piece.labellings);
  const mode = modes.find((each) => each === shared.labels) ?? modes[0]!;
  const save = (moves?: Moved) =>
    merge({
      ...(isShared && { [key]: shared.labels ? { labels: shared.labels } : null }),
      [ownKey]: moves ? { moved: moves } : null,
    });

  return {
    points,
    mode,
    // Not around a node that is still held: the frame would shift under the pointer.
    labelling: framing(piece.labellings[mode]!, kept ?? {}),
    setMode: (labels: string) => merge({ [key]: { ...shared, labels } }),
    /** Takes a node as near to a point as the order and the other nodes allow. */
    move: (node: number, wish: Point) => {
      latest.current = { ...moved, [node]: permitted(node, wish, points, order) };
      setHeld(latest.current);
    },
    drop: () => {
      if (latest.current) save(latest.current);
    },
    restore: moved && (() => save()),
  };
}

export type Arrangement = ReturnType<typeof useArrangement>;

/** The frame grown around the moved nodes. Python fits their labels in too, once it is running. */
function framing([percent, frame, labels]: Labelling, moved: Moved): Labelling {
  const along = (axis: 0 | 1, room: number) =>
    Object.values(moved).map((point) => (point[axis] * percent[axis]) / 100 + room);
  const [left, top, right, bottom] = frame;
  const grown: typeof frame = [
    Math.min(left, ...along(0, -NODE_ROOM)),
    Math.min(top, ...along(1, -NODE_ROOM)),
    Math.max(right, ...along(0, NODE_ROOM)),
    Math.max(bottom, ...along(1, NODE_ROOM)),
  ];
  return [percent, grown, labels];
}

function permitted(node: number, wish: Point, points: Point[], { above, below }: Order): Point {
  const others = points.filter((_, other) => other !== node);
  const inLine = (axis: 0 | 1) =>
    others.find((at) => Math.abs(at[axis] - wish[axis]) <= SNAP)?.[axis] ?? Math.round(wish[axis]);
  const highest = Math.max(...above[node]!.map((upper) => points[upper]![1] + LEAST_GAP));
  const lowest = Math.min(...below[node]!.map((lower) => points[lower]![1] - LEAST_GAP));
  const [x, y] = [inLine(0), Math.max(highest, Math.min(lowest, inLine(1)))];
  const blocked =
    highest > lowest || others.some((at) => Math.hypot(at[0] - x, at[1] - y) < LEAST_GAP);
  return blocked ? points[node]! : [x, y];
}
