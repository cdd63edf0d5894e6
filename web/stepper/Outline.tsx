import { plainText, RichText } from "../pieces/RichText";
import { t } from "../wording";
import { MOST_TITLED } from "./frame";
import type { Walker } from "./walker";

/** The top-level steps as stations on a line. */
export function Outline({ walker: { frame, step, jump } }: { walker: Walker }) {
  const [current = -1] = step;
  const unlisted = frame.outline_total - frame.outline.length;
  const station = (index: number) => ({
    type: "button" as const,
    "aria-current": index === current ? ("step" as const) : undefined,
    "data-passed": index <= current,
    onClick: () => jump(index < 0 ? [] : [index]),
  });
  return (
    <div
      class="rl-outline"
      role="group"
      aria-label={t("stepper.outline")}
      data-titled={frame.outline_total <= MOST_TITLED}
    >
      <button {...station(-1)} aria-label={t("stepper.start")} title={t("stepper.start")}>
        <span class="rl-station" />
        <span class="rl-station-title">{t("stepper.start")}</span>
      </button>
      {frame.outline.map(({ title }, index) => (
        <button {...station(index)} title={plainText(title)}>
          <span class="rl-station">{index + 1}</span>{" "}
          <RichText as="span" class="rl-station-title" text={title} still />
        </button>
      ))}
      {unlisted > 0 && (
        <button {...station(frame.outline_total - 1)} title={t("stepper.last")}>
          <span class="rl-station">{frame.outline_total}</span>
        </button>
      )}
    </div>
  );
}
