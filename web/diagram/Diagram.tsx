import { useId, useMemo } from "preact/hooks";
import { EachBlock } from "../blocks/Blocks";
import { RichText } from "../blocks/RichText";
import { t } from "../wording";
import { useArrangement } from "./arrangement";
import { Canvas } from "./Canvas";
import { useChoice } from "./choice";
import { useGestures } from "./gestures";
import { Inspector } from "./Inspector";
import { readOrder } from "./order";
import { Tools } from "./Tools";
import { FONT_SIZE, type DiagramBlock } from "./types";

export function Diagram(block: DiagramBlock) {
  const order = useMemo(() => readOrder(block), [block.objects]);
  const arrangement = useArrangement(block, order);
  const gestures = useGestures(arrangement, block.shape);
  const choice = useChoice(block, order);
  const shared = { block, arrangement, gestures, helpId: useId() };
  const [left, , right] = arrangement.labelling[1];
  return (
    <figure
      class="rl-diagram"
      data-diagram={block.setting}
      style={{ "--breadth": (right - left) / FONT_SIZE }}
    >
      <figcaption>
        <RichText text={block.title} />
      </figcaption>
      <Canvas {...shared} order={order} choice={choice} />
      <div class="rl-diagram-foot">
        <Legend {...block} />
        <Tools {...shared} />
        <div class="rl-diagram-facts" role="status">
          <Inspector block={block} order={order} chosen={choice.nodes} />
        </div>
        {block.left_out.length > 0 && (
          <p data-testid="left-out">
            <RichText text={block.left_out} />
          </p>
        )}
        <EachBlock blocks={block.controls} />
      </div>
    </figure>
  );
}

function Legend({ marked, legend, faded }: DiagramBlock) {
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
