import { useId, useMemo } from "preact/hooks";
import { EachPiece } from "../pieces/Pieces";
import { RichText } from "../pieces/RichText";
import { t } from "../wording";
import { useArrangement } from "./arrangement";
import { Canvas } from "./Canvas";
import { useChoice } from "./choice";
import { useGestures } from "./gestures";
import { Inspector } from "./Inspector";
import { readOrder } from "./order";
import { Tools } from "./Tools";
import { FONT_SIZE, type DiagramPiece } from "./types";
import "./diagram.css";

export function Diagram(piece: DiagramPiece) {
  const order = useMemo(() => readOrder(piece), [piece.objects]);
  const arrangement = useArrangement(piece, order);
  const gestures = useGestures(arrangement, piece.shape);
  const choice = useChoice(piece, order);
  const shared = { piece, arrangement, gestures, helpId: useId() };
  const [left, , right] = arrangement.labelling[1];
  return (
    <figure
      class="rl-diagram"
      data-diagram={piece.setting}
      style={{ "--breadth": (right - left) / FONT_SIZE }}
    >
      <RichText as="figcaption" text={piece.title} />
      <Canvas {...shared} order={order} choice={choice} />
      <div class="rl-diagram-foot">
        <Legend {...piece} />
        <Tools {...shared} />
        <div class="rl-diagram-facts" role="status">
          <Inspector piece={piece} order={order} chosen={choice.nodes} />
        </div>
        {piece.left_out.length > 0 && (
          <RichText as="p" data-testid="left-out" text={piece.left_out} />
        )}
        <EachPiece pieces={piece.controls} />
      </div>
    </figure>
  );
}

function Legend({ marked, legend, faded }: DiagramPiece) {
  return (
    <div class="rl-legend">
      {marked.length > 0 && legend.length > 0 && (
        <span>
          <svg viewBox="-12 -12 24 24" aria-hidden="true" data-marked>
            <circle class="rl-ring" r={10} />
            <circle class="rl-dot" r={6} />
          </svg>
          <RichText text={legend} />
        </span>
      )}
      {faded.length > 0 && (
        <span>
          <svg viewBox="-12 -12 24 24" aria-hidden="true" data-faded>
            <circle class="rl-dot" r={7} />
          </svg>
          {t("diagram.faded")}
        </span>
      )}
    </div>
  );
}
