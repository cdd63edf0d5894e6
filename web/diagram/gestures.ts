/** Zooming, panning and dragging, which leave the wheel and one finger to scroll the page. */
import { drag, type D3DragEvent } from "d3-drag";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from "d3-zoom";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { NODE_ROOM, type Arrangement } from "./arrangement";
import type { Point } from "./types";

function nodeAt(target: EventTarget | null): number | undefined {
  const found = (target as Element | null)?.closest<SVGElement>("[data-concept]");
  return found ? Number(found.dataset.concept) : undefined;
}

function isForZoom(this: SVGSVGElement, event: MouseEvent | TouchEvent): boolean {
  if (event.type === "wheel") return event.ctrlKey || event.metaKey;
  if ("touches" in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
  return event.button === 0;
}

/** False for a node that has been panned away, or whose diagram is not displayed. */
export function isInSight(node: Element): boolean {
  const { x, y, width, height } = node.getBoundingClientRect();
  const { left, right, top, bottom } = node.closest("svg")!.getBoundingClientRect();
  const [midX, midY] = [x + width / 2, y + height / 2];
  return left < midX && midX < right && top < midY && midY < bottom;
}

/** The nearest point of the sheet at which a node is seen, as it is zoomed and panned. */
function withinSight(sheet: SVGGElement, [x, y]: Point): Point {
  const { left, top, right, bottom } = sheet.ownerSVGElement!.getBoundingClientRect();
  const toSheet = sheet.getScreenCTM()!.inverse();
  const from = new DOMPoint(left, top).matrixTransform(toSheet);
  const to = new DOMPoint(right, bottom).matrixTransform(toSheet);
  const between = (least: number, wish: number, most: number) =>
    Math.max(least + NODE_ROOM, Math.min(most - NODE_ROOM, wish));
  return [between(from.x, x, to.x), between(from.y, y, to.y)];
}

export function useGestures(arrangement: Arrangement, shape: string) {
  const svg = useRef<SVGSVGElement>(null);
  const current = useRef(arrangement);
  current.current = arrangement;
  const zooming = useMemo(() => zoom<SVGSVGElement, unknown>().filter(isForZoom), []);
  const canvas = () => select(svg.current!);
  const fit = () => zooming.transform(canvas(), zoomIdentity);

  useEffect(() => {
    const sheet = canvas().select<SVGGElement>(".rl-sheet");
    zooming.scaleExtent([0.5, 60]).on("zoom", ({ transform }: D3ZoomEvent<Element, unknown>) => {
      sheet.attr("transform", transform.toString());
    });
    canvas().call(zooming).on("dblclick.zoom", null);

    type Held = { node: number; x: number; y: number };
    type Dragged = D3DragEvent<SVGGElement, unknown, Held>;
    const stretch = (axis: 0 | 1) => current.current.labelling[0][axis] / 100;
    let travelled = 0;
    const dragging = drag<SVGGElement, unknown, Held>()
      .clickDistance(4)
      .subject(({ sourceEvent }: Dragged) => {
        const node = nodeAt((sourceEvent as Event).target)!;
        const [x, y] = current.current.points[node]!;
        travelled = 0;
        return { node, x: x * stretch(0), y: y * stretch(1) };
      })
      .on("drag", ({ subject, x, y }: Dragged) => {
        travelled = Math.max(travelled, Math.hypot(x - subject.x, y - subject.y));
        if (travelled <= 4) return;
        const [across, down] = withinSight(sheet.node()!, [x, y]);
        current.current.move(subject.node, [across / stretch(0), down / stretch(1)]);
      })
      .on("end", () => current.current.drop());
    sheet.select<SVGGElement>(".rl-nodes").call(dragging);
  }, []);
  useEffect(fit, [shape, arrangement.mode]);

  return {
    svg,
    fit,
    zoomBy: (factor: number) => zooming.scaleBy(canvas(), factor),
    /** Pans to a node that the keyboard has reached, if it is out of sight. */
    reveal: (element: Element, [x, y]: readonly [number, number]) => {
      if (!isInSight(element)) zooming.translateTo(canvas(), x, y);
    },
  };
}

export type Gestures = ReturnType<typeof useGestures>;
