import { Button } from "../pieces/Button";
import { t } from "../wording";
import type { Move } from "./frame";
import type { Walker } from "./walker";

export function MoveButtons({ walker, brief }: { walker: Walker; brief?: boolean }) {
  const button = (move: Exclude<Move, "onward" | "start">) => (
    <Button
      icon={move}
      look={move === "next" ? "primary" : undefined}
      label={t(`stepper.${move}`)}
      hint={t(`stepper.hint.${move}`)}
      onPress={walker.can(move) && (() => walker.move(move))}
    >
      {!brief && t(`stepper.${move}`)}
    </Button>
  );
  const play = walker.playing ? "pause" : "play";
  return (
    <div class="rl-moves">
      {button("back")}
      {button("next")}
      {button("into")}
      {button("over")}
      <Button
        icon={play}
        label={t(`stepper.${play}`)}
        hint={t("stepper.hint.play")}
        onPress={walker.togglePlay}
      />
    </div>
  );
}

/** Moves among the steps that share this one's parent. */
export function Scrubber({ walker: { frame, step, jump } }: { walker: Walker }) {
  const level = step.length === frame.path.length ? step : frame.path;
  const total = level.length ? frame.siblings : frame.outline_total;
  const number = (level.at(-1) ?? -1) + 1;
  return (
    <div class="rl-scrubber">
      <input
        type="range"
        aria-label={t("stepper.scrubber")}
        min={level.length > 1 ? 1 : 0}
        max={total}
        value={number}
        onInput={({ currentTarget: { valueAsNumber: chosen } }) =>
          jump(chosen ? [...level.slice(0, -1), chosen - 1] : [])
        }
      />
      <span class="rl-label">{t("stepper.position", { number, total })}</span>
    </div>
  );
}
