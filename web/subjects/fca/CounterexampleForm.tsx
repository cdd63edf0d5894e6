import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Chip, toggled } from "../../pieces/Chip";
import { RichText } from "../../pieces/RichText";
import type { AskedImplication, Rich } from "../../pieces/types";
import { t } from "../../wording";

interface Props {
  question: AskedImplication;
  attributes: string[];
  refusal: Rich | null;
  onSubmit: (attempt: { object: string; attributes: string[] }) => void;
}

export function CounterexampleForm({ question, attributes, refusal, onSubmit }: Props) {
  const [name, setName] = useState("");
  const [has, setHas] = useState(question.premise);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <form
      class="rl-counterexample"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ object: name, attributes: has });
      }}
    >
      <label class="rl-actions">
        <span class="rl-label">{t("explore.name")}</span>
        <input ref={field} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <div class="rl-choices" role="group" aria-label={t("explore.has")} data-multiple="true">
        <span class="rl-label">{t("explore.has")}</span>
        {attributes.map((attribute) => (
          <Chip
            pressed={has.includes(attribute)}
            onPress={() => setHas(toggled(attributes, has, attribute))}
          >
            {attribute}
          </Chip>
        ))}
      </div>
      {refusal && (
        <div class="rl-paragraph" data-mood="warning" role="alert">
          <RichText text={refusal} still />
        </div>
      )}
      <div class="rl-actions">
        <button class="rl-button" data-look="primary">
          {t("explore.add")}
        </button>
      </div>
    </form>
  );
}
