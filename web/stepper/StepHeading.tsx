import { RichText } from "../pieces/RichText";
import { t } from "../wording";
import type { Frame } from "./frame";
import { stepLabel } from "./path";
import type { Walker } from "./walker";

/** The steps that this one is a part of. */
export function Trail({ walker: { frame, jump } }: { walker: Walker }) {
  if (!frame.trail.length) return null;
  return (
    <div class="rl-trail" role="group" aria-label={t("stepper.trail")}>
      {frame.trail.map(({ path, title }) => (
        <button type="button" onClick={() => jump(path)}>
          <RichText text={title} still />
        </button>
      ))}
    </div>
  );
}

export function StepHeading({ frame }: { frame: Frame }) {
  return (
    <div class="rl-title rl-step-heading">
      {frame.path.length > 0 && <span class="rl-step-number">{stepLabel(frame.path)}</span>}{" "}
      <RichText text={frame.title} />
    </div>
  );
}
