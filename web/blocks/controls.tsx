/** The blocks of `present/controls.py`. */
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../wording";
import { Button } from "./Button";
import { Chip } from "./Chip";
import { useExport } from "./download";
import { usePointing } from "./highlight";
import { RichText } from "./RichText";
import { SaveButton } from "./SaveButton";
import { useView } from "./scene";
import type { Focus, Rich, View } from "./types";

interface Choice {
  text: Rich;
  selected: boolean;
  view: View;
  focus: Focus | null;
}

function ViewChip({ text, selected, view, focus }: Choice) {
  const { merge } = useView();
  return (
    <Chip
      pressed={selected}
      onPress={() => {
        merge(view);
      }}
      {...usePointing(focus)}
    >
      <span>
        <RichText text={text} still />
      </span>
    </Chip>
  );
}

export function Choices(block: { label: Rich; options: Choice[]; multiple: boolean }) {
  const id = useId();
  return (
    <div class="rl-choices" role="group" aria-labelledby={id} data-multiple={block.multiple}>
      <span class="rl-label" id={id}>
        <RichText text={block.label} still />
      </span>
      {block.options.map((option) => (
        <ViewChip {...option} />
      ))}
    </div>
  );
}

export function Slider(block: { label: Rich; setting: string; values: string[]; value: string }) {
  const { view, merge } = useView();
  // The thumb follows the hand at once; the answer may take a moment.
  const [value, setValue] = useState(block.value);
  const asked = view[block.setting];
  useLayoutEffect(() => {
    setValue(block.values.find((each) => each === asked) ?? block.value);
  }, [asked, block.value, block.values]);
  return (
    <label class="rl-slider">
      <span class="rl-label">
        <RichText text={block.label} still />
      </span>
      <input
        type="range"
        max={block.values.length - 1}
        value={block.values.indexOf(value)}
        aria-valuetext={value}
        onInput={(event) => {
          merge({ [block.setting]: block.values[event.currentTarget.valueAsNumber] });
        }}
      />
      <span class="rl-math" aria-hidden="true">
        {value}
      </span>
    </label>
  );
}

export function Pager({ setting, page, pages }: { setting: string; page: number; pages: number }) {
  const { merge } = useView();
  const turnTo = (target: number) =>
    target >= 0 &&
    target < pages &&
    (() => {
      merge({ [setting]: target });
    });
  return (
    <div class="rl-actions rl-pager">
      <Button icon="back" label={t("blocks.previous_page")} onPress={turnTo(page - 1)} />
      <span>{t("blocks.page", { page: page + 1, pages })}</span>
      <Button icon="next" label={t("blocks.next_page")} onPress={turnTo(page + 1)} />
    </div>
  );
}

export function Downloads({ exports }: { exports: [string, Rich][] }) {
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
