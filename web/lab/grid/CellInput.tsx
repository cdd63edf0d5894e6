import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../wording";
import { paste } from "../paste";
import { checkpoint, table } from "../session";
import { HEADING, textAt, type Cell } from "../../table/edits";
import { isSpare, typing } from "./cursor";
import { clear, markAt, type } from "./entering";
import { press } from "./pressing";

/** The id of the sentence that says how the keyboard leaves the grid. */
export const KEYS_HINT = "lab-grid-keys";

function labelOf(cell: Cell): string {
  const names = {
    object: textAt(table.value, { ...cell, column: HEADING }),
    column: textAt(table.value, { ...cell, row: HEADING }),
  };
  const mark = markAt(cell);
  if (isSpare(cell)) return t("lab.cell.new", names);
  if (cell.row === HEADING) return t("lab.cell.heading", names);
  if (cell.column === HEADING) return t("lab.cell.name", names);
  if (mark !== undefined) return t(mark ? "lab.cell.yes" : "lab.cell.no", names);
  return t("lab.cell.value", { ...names, value: textAt(table.value, cell) });
}

/**
 * The cursor's cell always holds a focused input, unseen until it is typed in, since an input method
 * can start composing only in one. Its value is never set while the user types.
 */
export function CellInput({ cell }: { cell: Cell }) {
  const field = useRef<HTMLInputElement>(null);
  const composedFirst = useRef(false);
  const now = typing.value;

  useLayoutEffect(() => {
    const input = field.current;
    if (!input || (now && !now.opened)) return;
    input.value = now ? textAt(table.value, cell) : "";
    if (now?.opened === "selected") input.select();
  }, [now]);

  const copy = (event: ClipboardEvent) => {
    if (typing.value) return;
    event.clipboardData?.setData("text/plain", textAt(table.value, cell));
    event.preventDefault();
    if (event.type === "cut") clear();
  };

  return (
    <input
      ref={field}
      class="lab-cell-input"
      data-typing={now !== null}
      aria-label={labelOf(cell)}
      aria-describedby={KEYS_HINT}
      // A tap that switches a mark must not raise a phone's keyboard.
      inputMode={now ? "text" : "none"}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onKeyDown={(event) => {
        if (!press(event)) return;
        event.preventDefault();
        event.stopPropagation();
      }}
      onCompositionStart={() => {
        composedFirst.current = !typing.value;
        typing.value ??= { from: checkpoint(), opened: false };
      }}
      onCompositionEnd={({ currentTarget }) => {
        if (currentTarget.value || !composedFirst.current) type(currentTarget.value);
        else typing.value = null;
      }}
      onInput={(event) => {
        if (!event.isComposing && (typing.value || event.currentTarget.value)) {
          type(event.currentTarget.value);
        }
      }}
      onBlur={() => {
        if (typing.value === now && document.hasFocus()) typing.value = null;
      }}
      onCopy={copy}
      onCut={copy}
      onPaste={(event) => {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        if (typing.value && !/\t|[\r\n]./.test(text)) return;
        event.preventDefault();
        typing.value = null;
        paste(text, cell);
      }}
    />
  );
}
