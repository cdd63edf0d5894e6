import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../wording";
import { usePointing } from "./highlight";

interface Props {
  object: string;
  attribute: string;
  value: string;
  marks: boolean;
  about: object;
  /** Whether Tab leads to this cell. */
  active: boolean;
  onActive: () => void;
  onWrite?: (value: string) => void;
}

/** A press toggles a mark, and opens any other value for typing. */
export function Cell({ object, attribute, value, marks, about, active, onActive, onWrite }: Props) {
  const focus = useMemo(
    () => ({ objects: [object], attributes: [attribute] }),
    [object, attribute],
  );
  const { onFocus, onBlur, ...pointer } = usePointing(focus);
  const [typing, setTyping] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [typing]);

  const shown = marks ? (value === "1" ? "×" : "") : value;
  if (!onWrite) {
    return (
      <td {...about} {...pointer}>
        {shown}
      </td>
    );
  }
  const label = t(marks ? "pieces.mark" : "pieces.cell", { object, attribute, value });
  return (
    <td {...about} {...pointer}>
      <button
        type="button"
        ref={button}
        tabIndex={active ? 0 : -1}
        aria-label={label}
        aria-pressed={marks ? value === "1" : undefined}
        onFocus={(event) => {
          onActive();
          onFocus?.(event);
        }}
        onBlur={onBlur}
        onClick={() => (marks ? onWrite(value === "1" ? "0" : "1") : setTyping(true))}
      >
        {shown}
      </button>
      {typing && (
        <input
          ref={input}
          aria-label={label}
          defaultValue={value}
          onBlur={({ currentTarget }) => {
            setTyping(false);
            if (currentTarget.value !== value) onWrite(currentTarget.value);
          }}
          onKeyDown={(event) => {
            if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
            event.preventDefault();
            if (event.key === "Escape") event.currentTarget.value = value;
            button.current!.focus();
          }}
        />
      )}
    </td>
  );
}
