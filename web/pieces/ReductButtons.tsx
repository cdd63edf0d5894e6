import { useMemo } from "preact/hooks";
import { EachPiece } from "./Pieces";
import { usePointing } from "./highlight";
import { RichText } from "./RichText";
import { useView } from "./scene";
import type { PieceOf, ReductButton } from "./types";

function Reduct({ attributes, text, selected, view }: ReductButton) {
  const { merge } = useView();
  const focus = useMemo(() => ({ objects: [], attributes }), [attributes]);
  return (
    <button
      type="button"
      class="rl-reduct"
      data-testid="reduct"
      data-attributes={JSON.stringify(attributes)}
      aria-pressed={selected}
      onClick={() => merge(view)}
      {...usePointing(focus)}
    >
      <RichText text={text} still />
    </button>
  );
}

export function ReductButtons({ items, pager }: PieceOf<"ReductButtons">) {
  return (
    <div class="rl-pieces">
      <div class="rl-actions">
        {items.map((item) => (
          <Reduct {...item} />
        ))}
      </div>
      <EachPiece pieces={pager} />
    </div>
  );
}
