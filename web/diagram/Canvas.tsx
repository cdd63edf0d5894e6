import { useEffect, useMemo, useState } from "preact/hooks";
import { pointing, useHighlight } from "../pieces/highlight";
import { plainText } from "../pieces/RichText";
import { t } from "../wording";
import type { Arrangement } from "./arrangement";
import type { useChoice } from "./choice";
import { spoken } from "./describe";
import type { Gestures } from "./gestures";
import { Labels } from "./Labels";
import { bound, lighting, reach, type Order } from "./order";
import { FONT_SIZE, type DiagramPiece, type Point } from "./types";
import { walk, type Position } from "./walking";

const NUDGES: Record<string, Point> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

interface Props {
  piece: DiagramPiece;
  order: Order;
  arrangement: Arrangement;
  gestures: Gestures;
  choice: ReturnType<typeof useChoice>;
  helpId: string;
}

export function Canvas({ piece, order, arrangement, gestures, choice, helpId }: Props) {
  const highlight = useHighlight();
  const [[across, down], [left, top, right, bottom], labels] = arrangement.labelling;
  const [width, height] = [right - left, bottom - top];
  const points = arrangement.points.map(([x, y]): Point => [(x * across) / 100, (y * down) / 100]);
  const [marked, faded] = [new Set(piece.marked), new Set(piece.faded)];
  const { exact, near } = lighting(order, highlight.lit.value);
  const { ups, downs, meet, join } = related(order, choice.nodes);
  const names = useMemo(
    () => points.map((_, node) => spoken(node, piece, order, plainText(piece.legend))),
    [order, piece.marked, piece.faded],
  );

  const [reached, setReached] = useState<Position>();
  useEffect(() => setReached(undefined), [piece.shape]);
  const stop = Math.min(reached?.node ?? Infinity, points.length - 1);
  const onKey = (event: KeyboardEvent, node: number) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const nudge = event.shiftKey && NUDGES[event.key];
    const next = walk(event.key, reached?.node === node ? reached : { node }, order, points);
    if (nudge) {
      const [x, y] = arrangement.points[node]!;
      arrangement.move(node, [x + nudge[0], y + nudge[1]]);
      arrangement.drop();
    } else if (next) {
      const element = gestures.svg.current!.querySelector<SVGElement>(
        `[data-concept="${next.node}"]`,
      )!;
      setReached(next);
      gestures.reveal(element, points[next.node]!);
      element.focus();
    } else if (event.key === "Enter" || event.key === " ") choice.toggle(node);
    else if (event.key === "Escape" && choice.nodes.length) choice.clear();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <svg
      ref={gestures.svg}
      class="rl-canvas"
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ aspectRatio: `${width} / ${height}`, "--natural": `${height / FONT_SIZE}em` }}
      role="group"
      aria-label={t("diagram.name", { title: plainText(piece.title), count: points.length })}
      aria-describedby={helpId}
      data-choosing={choice.nodes.length > 0 || undefined}
      data-dense={points.length > 100 || undefined}
      onClick={(event) => event.target === event.currentTarget && choice.clear()}
    >
      <g class="rl-sheet">
        <g class="rl-covers">
          {piece.covers.map(([lower, upper]) => (
            <path
              key={`${lower} ${upper}`}
              data-cover={`${lower} ${upper}`}
              d={`M${points[lower]!.join()}L${points[upper]!.join()}`}
              data-faded={faded.has(lower) || faded.has(upper) || undefined}
              data-related={[ups, downs].some((s) => s.has(lower) && s.has(upper)) || undefined}
            />
          ))}
        </g>
        <g class="rl-nodes">
          {points.map((point, node) => (
            <g
              key={node}
              data-concept={node}
              transform={`translate(${point.join()})`}
              role="button"
              tabindex={node === stop ? 0 : -1}
              aria-label={names[node]}
              aria-pressed={choice.nodes.includes(node)}
              data-marked={marked.has(node) || undefined}
              data-faded={faded.has(node) || undefined}
              data-related={ups.has(node) || downs.has(node) || undefined}
              data-lit={node === exact || undefined}
              data-near={node === near || undefined}
              onClick={() => choice.toggle(node)}
              onKeyDown={(event) => onKey(event, node)}
              {...pointing(highlight, order.concepts[node])}
            >
              <circle class="rl-halo" r={14} />
              {marked.has(node) && <circle class="rl-ring" r={10} />}
              <circle class="rl-dot" r={node === meet || node === join ? 9 : 6} />
              {node === meet && <path class="rl-bound" d="M-4 3.5 0-4.5 4 3.5" />}
              {node === join && <path class="rl-bound" d="M-4-3.5 0 4.5 4-3.5" />}
            </g>
          ))}
        </g>
        <Labels labels={labels} points={points} faded={faded} />
      </g>
    </svg>
  );
}

/** For one node, all above and below it. For two, the ways to their join and their meet. */
function related({ above, below }: Order, [first, second]: number[]) {
  if (first === undefined) return { ups: new Set<number>(), downs: new Set<number>() };
  if (second === undefined) return { ups: reach(above, first), downs: reach(below, first) };
  const [join, meet] = [bound(above, first, second), bound(below, first, second)];
  const ways = (forth: number[][], back: number[][], end?: number) => {
    const before = end === undefined ? new Set([first, second]) : reach(back, end);
    return new Set([...reach(forth, first), ...reach(forth, second)].filter((n) => before.has(n)));
  };
  return { ups: ways(above, below, join), downs: ways(below, above, meet), join, meet };
}
