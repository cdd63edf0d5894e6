import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../wording";
import { pointing, useHighlight } from "../../pieces/highlight";
import { plainText, RichText } from "../../pieces/RichText";
import { useView } from "../../pieces/scene";
import type { Lane, PieceOf } from "../../pieces/types";
import "./strip.css";

type Region = Lane["regions"][number];

const SIGNS: Record<Region, string> = { negative: "−", boundary: "?", positive: "+" };
/** A pile nearer than this to the last labelled one goes without its label. */
const LABEL_ROOM = 0.07;

export function Strip({ piles, lanes, handle, prior, setting, values }: PieceOf<"Strip">) {
  const highlight = useHighlight();
  const tallest = Math.max(...piles.map((pile) => pile.size));
  let labelled = -1;
  return (
    <div class="rl-strip" style={{ "--prior": prior[0] }} data-crowded={piles.length > 14}>
      <div class="rl-strip-prior">
        <RichText as="span" text={prior[1]} still />
      </div>
      <div class="rl-strip-piles" aria-hidden="true">
        {piles.map(({ at, label, size, focus }) => {
          const roomy = at - labelled >= LABEL_ROOM;
          if (roomy) labelled = at;
          return (
            <span
              style={{ "--at": at, "--size": size / tallest }}
              title={t("fuzzy.pile", { share: plainText(label), size })}
              {...pointing(highlight, focus)}
            >
              <span>{roomy && <RichText text={label} still />}</span>
            </span>
          );
        })}
      </div>
      {lanes.map(({ label, low, high, regions }, index) => (
        <div class="rl-strip-lane">
          <RichText as="span" class="rl-label" text={label} still />
          <div class="rl-strip-track" style={{ "--low": low, "--high": high }}>
            {piles.map(({ at, focus }, pile) => (
              <span
                aria-hidden="true"
                data-region={regions[pile]}
                style={{ "--at": at }}
                {...pointing(highlight, focus)}
              >
                {SIGNS[regions[pile] ?? "boundary"]}
              </span>
            ))}
            {index === handle && <Handle beta={high} {...{ setting, values }} />}
          </div>
        </div>
      ))}
      <div class="rl-strip-key rl-label" aria-hidden="true">
        {Object.entries(SIGNS).map(([region, sign]) => (
          <span>
            <span data-region={region}>{sign}</span> {t(`fuzzy.region.${region}`)}
          </span>
        ))}
      </div>
    </div>
  );
}

/** It follows the hand at once; the regions follow when Python answers. */
function Handle({
  beta,
  setting,
  values,
}: { beta: number } & Pick<PieceOf<"Strip">, "setting" | "values">) {
  const { view, merge } = useView();
  const [least, asked] = [Number(values[0]), Number(view[setting])];
  const [at, setAt] = useState(100 * beta);
  useLayoutEffect(() => setAt(Math.round(100 * (asked || beta))), [asked, beta]);
  return (
    <input
      type="range"
      {...{ min: Math.round(100 * least), max: 100, value: at }}
      style={{ "--least": least }}
      aria-label={t("fuzzy.handle")}
      aria-valuetext={String(at / 100)}
      onInput={(event) => merge({ [setting]: String(event.currentTarget.valueAsNumber / 100) })}
    />
  );
}
