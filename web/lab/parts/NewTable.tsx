import { useState } from "preact/hooks";
import { Button } from "../../pieces";
import { t } from "../../wording";
import { endChore } from "../chore";
import { pasteTable } from "../paste";
import { showNew, task, workOn } from "../session";
import { blankTable, type Shape } from "../../table/edits";
import { Field, type Closable } from "./Fields";

/** For each count: its least, first and greatest value. A table can grow past these afterwards. */
const COUNTS: Record<keyof Shape, [number, number, number]> = {
  objects: [1, 5, 1000],
  conditions: [1, 4, 100],
  decisions: [0, 1, 100],
};

export function NewTable({ onClose }: Closable) {
  const [text, setText] = useState("");
  const create = (form: HTMLFormElement) => {
    const count = (name: keyof Shape) => Number(new FormData(form).get(name));
    const shape = {
      objects: count("objects"),
      conditions: count("conditions"),
      decisions: count("decisions"),
    };
    onClose();
    endChore();
    const table = blankTable(shape, task.value.context ? "0" : "");
    showNew({ ...workOn(t("lab.untitled")), table }, "blank");
  };
  const read = () => {
    onClose();
    pasteTable(text);
  };

  return (
    <>
      <form
        class="lab-fields"
        onSubmit={(event) => {
          event.preventDefault();
          create(event.currentTarget);
        }}
      >
        {Object.entries(COUNTS).map(([name, [min, first, max]]) => (
          <Field label={t(`lab.new.${name}`)}>
            {(id) => (
              <input type="number" required defaultValue={first} {...{ id, name, min, max }} />
            )}
          </Field>
        ))}
        <button type="submit" class="rl-button" data-look="primary">
          {t("lab.new.create")}
        </button>
      </form>
      <Field label={t("lab.new.paste")}>
        {(id) => (
          <textarea
            id={id}
            rows={7}
            wrap="off"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="rl-actions">
        <Button onPress={text.trim() !== "" && read}>{t("lab.new.read")}</Button>
      </div>
    </>
  );
}
