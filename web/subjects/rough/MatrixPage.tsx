/** A window onto a discernibility matrix: see `rough/views/matrix.py`. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../wording";
import { EachPiece } from "../../pieces/Pieces";
import { RichText } from "../../pieces/RichText";
import { useView } from "../../pieces/scene";
import { Scroller } from "../../pieces/Scroller";
import type { Pager, PieceOf } from "../../pieces/types";
import { OneObject } from "./marks";
import "./matrix.css";

function Heading({ name, scope }: { name: string; scope: "row" | "col" }) {
  return (
    <th scope={scope}>
      <OneObject name={name} look="rl-matrix-object">
        <bdi>{name}</bdi>
      </OneObject>
    </th>
  );
}

/** Sideways only: the page must not jump while a reader steps. */
function useCurrentInView(cells: unknown) {
  const ref = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const cell = ref.current?.querySelector<HTMLElement>("[aria-current]");
    const box = ref.current?.parentElement;
    if (cell && box) box.scrollLeft = cell.offsetLeft + cell.offsetWidth * 1.5 - box.clientWidth;
  }, [cells]);
  return ref;
}

/** A page at a time by the buttons, and far by the slider. */
function Mover({ side, pager }: { side: string; pager: Pager }) {
  const { view, merge } = useView();
  // The thumb follows the hand at once; the window may take a moment.
  const asked = view[pager.setting];
  const page = typeof asked === "number" && asked < pager.pages ? asked : pager.page;
  const label = t(`rough.${side}`);
  return (
    <div class="rl-actions" role="group" aria-label={label}>
      <span class="rl-label">{label}</span>
      <EachPiece pieces={[pager]} />
      <input
        type="range"
        aria-label={label}
        min={1}
        max={pager.pages}
        value={page + 1}
        onInput={(event) => merge({ [pager.setting]: event.currentTarget.valueAsNumber - 1 })}
      />
    </div>
  );
}

export function MatrixPage({
  caption,
  rows,
  columns,
  cells,
  extent,
  pagers,
}: PieceOf<"MatrixPage">) {
  return (
    <div class="rl-pieces">
      <Scroller>
        <table class="rl-matrix" ref={useCurrentInView(cells)}>
          {caption.length > 0 && <RichText as="caption" class="rl-label" text={caption} />}
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <Heading name={name} scope="col" />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((name, row) => (
              <tr>
                <Heading name={name} scope="row" />
                {cells[row]?.map((cell) => (
                  <td
                    data-lone={cell?.lone ? "" : undefined}
                    aria-current={cell?.current ? "step" : undefined}
                  >
                    {cell && <RichText text={cell.text} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {extent.length > 0 && <RichText as="div" class="rl-label" text={extent} />}
      {Object.entries(pagers).map(
        ([side, [pager]]) => pager && <Mover key={side} side={side} pager={pager} />,
      )}
    </div>
  );
}
