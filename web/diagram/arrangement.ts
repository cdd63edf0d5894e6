/** The reader's changes to a diagram. They show at once, and are kept in the view. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useView } from "../blocks/scene";
import type { Order } from "./order";
import type { DiagramBlock, Point } from "./types";

interface Settings {
  labels?: string;
  shape?: string;
  moved?: Record<number, Point>;
}

const LEAST_GAP = 16;
const SNAP = 4;

export function useArrangement(block: DiagramBlock, order: Order) {
  const { view, merge } = useView();
  const key = `diagram.${block.setting}`;
  const saved = (view[key] ?? {}) as Settings;
  const [held, setHeld] = useState<Settings["moved"]>();
  const latest = useRef(held);
  useEffect(() => setHeld((latest.current = undefined)), [view, block.shape]);

  const kept = saved.shape === block.shape && isSound(saved.moved, block) ? saved.moved : undefined;
  const moved = held ?? kept;
  const points = block.points.map((point, node) => moved?.[node] ?? point);
  const modes = Object.keys(block.labellings);
  const mode = modes.find((each) => each === saved.labels) ?? modes[0]!;
  const save = (patch: Settings) => merge({ [key]: { ...saved, ...patch } });

  return {
    points,
    mode,
    labelling: block.labellings[mode]!,
    setMode: (labels: string) => save({ labels }),
    /** Takes a node as near to a point as the order and the other nodes allow. */
    move: (node: number, wish: Point) => {
      latest.current = { ...moved, [node]: permitted(node, wish, points, order) };
      setHeld(latest.current);
    },
    drop: () => {
      if (latest.current) save({ shape: block.shape, moved: latest.current });
    },
    restore: moved && (() => merge({ [key]: saved.labels ? { labels: saved.labels } : null })),
  };
}

export type Arrangement = ReturnType<typeof useArrangement>;

/** The view may come from a link that someone has edited. */
function isSound(moved: Settings["moved"], { points, covers }: DiagramBlock): boolean {
  const isPoint = (at: unknown) =>
    Array.isArray(at) && at.length === 2 && at.every((n) => Number.isInteger(n) && n * n < 1e12);
  if (!moved || !Object.values(moved).every(isPoint)) return false;
  const depth = (node: number) => (moved[node] ?? points[node]!)[1];
  return covers.every(([lower, upper]) => depth(upper) < depth(lower));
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
