import { useEffect, useRef, useState } from "preact/hooks";
import { EachPiece } from "../pieces/Pieces";
import { useHighlight } from "../pieces/highlight";
import type { PieceOf } from "../pieces/types";
import { isInSight } from "./gestures";

/** Diagrams side by side. A thread joins the concepts that have the lit extent. */
export function Linked({ diagrams }: PieceOf<"Linked">) {
  const root = useRef<HTMLDivElement>(null);
  const { objects } = useHighlight().lit.value;
  const [thread, setThread] = useState("");
  useEffect(() => {
    const element = root.current!;
    const follow = () => setThread(objects.size ? threadThrough(element) : "");
    const [resized, moved] = [new ResizeObserver(follow), new MutationObserver(follow)];
    resized.observe(element);
    moved.observe(element, { subtree: true, attributeFilter: ["transform", "data-lit"] });
    return () => {
      resized.disconnect();
      moved.disconnect();
    };
  }, [objects]);
  return (
    <div class="rl-linked" ref={root}>
      <svg class="rl-thread" aria-hidden="true">
        <path d={thread} />
      </svg>
      <EachPiece pieces={diagrams} />
    </div>
  );
}

/** Only diagrams in one row are joined: between stacked ones it would run through the text. */
function threadThrough(root: Element): string {
  const origin = root.getBoundingClientRect();
  let path = "";
  let last: { x: number; y: number; row: number } | undefined;
  for (const node of root.querySelectorAll("[data-concept][data-lit]")) {
    if (!isInSight(node)) continue;
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
    const row = node.closest("figure")!.offsetTop;
    path += last?.row === row ? `Q${(last.x + x) / 2} ${Math.min(last.y, y) - 40} ` : "M";
    path += `${x} ${y}`;
    last = { x, y, row };
  }
  return path;
}
