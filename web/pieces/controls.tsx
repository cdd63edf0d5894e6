/** The pieces of `teaching/controls.py`. */
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../wording";
import { Button } from "./Button";
import { Chip } from "./Chip";
import { useExport } from "./download";
import { usePointing } from "./highlight";
import { RichText } from "./RichText";
import { SaveButton } from "./SaveButton";
import { useView } from "./scene";
import type { Choice, PieceOf } from "./types";

function ViewChip({ text, selected, view, focus }: Choice) {
  const { merge } = useView();
  return (
    <Chip pressed={selected} onPress={() => merge(view)} {...usePointing(focus)}>
      <RichText as="span" text={text} still />
    </Chip>
  );
}

export function Choices(piece: PieceOf<"Choices">) {
  const id = useId();
  return (
    <div class="rl-choices" role="group" aria-labelledby={id} data-multiple={piece.multiple}>
      <RichText as="span" class="rl-label" id={id} text={piece.label} still />
      {piece.options.map((option) => (
        <ViewChip {...option} />
      ))}
      {piece.more.length > 0 && <RichText as="span" text={piece.more} />}
    </div>
  );
}

export function Slider(piece: PieceOf<"Slider">) {
  const { view, merge } = useView();
  // The thumb follows the hand at once; the answer may take a moment.
  const [value, setValue] = useState(piece.value);
  const asked = view[piece.setting];
  useLayoutEffect(() => {
    setValue(piece.values.find((each) => each === asked) ?? piece.value);
  }, [asked, piece.value, piece.values]);
  return (
    <label class="rl-slider">
      <RichText as="span" class="rl-label" text={piece.label} still />
      <input
        type="range"
        max={piece.values.length - 1}
        value={piece.values.indexOf(value)}
        aria-valuetext={value}
        onInput={(event) =>
          merge({ [piece.setting]: piece.values[event.currentTarget.valueAsNumber] })
        }
      />
      <span class="rl-math" aria-hidden="true">
        {value}
      </span>
    </label>
  );
}

export function Pager({ setting, page, pages }: PieceOf<"Pager">) {
  const { merge } = useView();
  const turnTo = (target: number) =>
    target >= 0 && target < pages && (() => merge({ [setting]: target }));
  return (
    <div class="rl-actions rl-pager">
      <Button icon="back" label={t("pieces.previous_page")} onPress={turnTo(page - 1)} />
      <span>{t("pieces.page", { page: page + 1, pages })}</span>
      <Button icon="next" label={t("pieces.next_page")} onPress={turnTo(page + 1)} />
    </div>
  );
}

export function Downloads({ exports }: PieceOf<"Downloads">) {
  const run = useExport();
  return (
    <div class="rl-actions rl-downloads">
      {exports.map(([name, label]) => (
        <SaveButton make={() => run(name)}>
          <RichText text={label} still />
        </SaveButton>
      ))}
    </div>
  );
}
