import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../wording";
import { Pieces } from "../../pieces/Pieces";
import { Button } from "../../pieces/Button";
import { RichText } from "../../pieces/RichText";
import { useView } from "../../pieces/scene";
import type { PieceOf } from "../../pieces/types";
import "./opened.css";

/** The calculation behind a number. Its own numbers open in turn, and Back retraces the way. */
export function Opened({ address, title, pieces }: PieceOf<"Opened">) {
  const [dialog, heading] = [useRef<HTMLDialogElement>(null), useRef<HTMLDivElement>(null)];
  const [{ view, merge }, id] = [useView(), useId()];
  const [trail, setTrail] = useState<string[]>([]);
  const wanted = view.open !== undefined;

  useLayoutEffect(() => {
    if (!wanted) return;
    setTrail((old) => [
      ...old.slice(0, old.includes(address) ? old.indexOf(address) : undefined),
      address,
    ]);
    if (!dialog.current?.open) dialog.current?.showModal();
    heading.current?.focus();
  }, [address, wanted]);

  const show = (open: string | null) => merge({ open, open_page: null, open_targets: null });
  const close = () => dialog.current?.close();
  const earlier = trail.at(-2);
  return (
    <dialog
      class="rl-opened"
      ref={dialog}
      aria-labelledby={id}
      onClose={() => {
        setTrail([]);
        show(null);
      }}
      onClick={(event) => event.target === dialog.current && close()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="rl-opened-head">
        {earlier && <Button icon="back" label={t("fuzzy.back")} onPress={() => show(earlier)} />}
        <div class="rl-title" id={id} ref={heading} tabIndex={-1}>
          <RichText text={title} still />
        </div>
        <Button icon="close" label={t("fuzzy.close")} onPress={close} />
      </div>
      <Pieces pieces={pieces} />
    </dialog>
  );
}
