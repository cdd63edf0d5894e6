import { useState } from "preact/hooks";
import { Chip } from "../pieces/Chip";
import { RichText } from "../pieces/RichText";
import { t } from "../wording";
import type { SentForm } from "../pieces/types";

interface Props {
  form: SentForm;
  text: string;
  onText: (text: string) => void;
}

interface Tap {
  before: string;
  after: string;
}

/** A comma after the last set, if the text does not end in one. */
function continued(text: string): string {
  const trimmed = text.replace(/[\s,]+$/, "");
  return trimmed && `${trimmed}, `;
}

function withName(text: string, name: string, { kind, wholes = [] }: SentForm): string {
  const open = /^(.*?)\s*\}\s*$/.exec(text)?.[1];
  if (open !== undefined) return `${open.endsWith("{") ? open : continued(open)}${name}}`;
  if (kind === "family") return `${continued(text)}{${name}}`;
  const replaced = !text.trim() || wholes.includes(text.trim());
  return replaced ? `{${name}}` : continued(text) + name;
}

/** Writes into the answer's field, so that a phone needs no keyboard. */
export function Keypad({ form, text, onText }: Props) {
  const [taps, setTaps] = useState<Tap[]>([]);
  const write = (after: string) => {
    if (after !== text) setTaps([...taps, { before: text, after }]);
    onText(after);
  };
  // Undo takes back a tap, and never what has been typed since.
  const last = taps.at(-1)?.after === text ? taps.at(-1) : undefined;
  const undo = () => {
    if (!last) return;
    onText(last.before);
    setTaps(taps.slice(0, -1));
  };
  const family = form.kind === "family";
  return (
    <div class="rl-actions rl-keypad" role="group" aria-label={t("practice.keypad")}>
      {form.keys?.map((key) => (
        <Chip onPress={() => write(withName(text, key.text, form))}>
          <RichText text={key.label} still />
        </Chip>
      ))}
      {form.wholes?.map((sign) => (
        <Chip onPress={() => write(family ? continued(text) + sign : sign)}>
          <span class="rl-math">{sign}</span>
        </Chip>
      ))}
      {family && (
        <Chip data-tool onPress={() => write(continued(text))}>
          {t("practice.next_set")}
        </Chip>
      )}
      <Chip data-tool aria-disabled={!last} onPress={undo}>
        {t("practice.undo")}
      </Chip>
    </div>
  );
}
