import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../pieces/answer";
import { Button, type IconName } from "../pieces/Button";
import { createHighlight, HighlightContext, useStepLight } from "../pieces/highlight";
import { useView } from "../pieces/scene";
import { Waiting } from "../pieces/Status";
import { MoveButtons, Scrubber } from "../stepper/Controls";
import { piecesOf, MOST_TITLED } from "../stepper/frame";
import { Outline } from "../stepper/Outline";
import { StepHeading, Trail } from "../stepper/StepHeading";
import { freeKey, stepByKey } from "../stepper/keys";
import { stepLabel } from "../stepper/path";
import type { Walker } from "../stepper/walker";
import { t } from "../wording";
import { useClicker } from "./clicker";
import { diagramFor } from "./diagram";
import { useFullScreen } from "./fullscreen";
import { LinkSheet } from "./LinkSheet";
import { useModal } from "./Sheet";
import { Slide } from "./Slide";
import "./projector.css";

export function Projector({ walker: plain, onClose }: { walker: Walker; onClose: () => void }) {
  const { ref, close } = useModal();
  const { ref: stage, leave } = useFullScreen(close);
  const [linking, setLinking] = useState(false);
  const clicker = useClicker(plain);
  const { walker, covered, hiding, pictures } = clicker;
  const { frame } = walker;
  const panels = useAnswer({ op: "tasks.panels", view: useView().view }).value?.pieces;

  // Its own highlight, since the step's focus would give a covered result away.
  const highlight = useMemo(createHighlight, []);
  useStepLight(highlight, stepLabel(frame.path), covered ? null : frame.focus);
  useLayoutEffect(() => {
    // A control that had the keyboard may have gone, and the clicker must go on working.
    if (!stage.current!.contains(document.activeElement)) stage.current!.focus();
  });

  const togglePictures = Boolean(panels?.length) && clicker.togglePictures;
  const onKeyDown = (event: KeyboardEvent) => {
    const keys: Record<string, (() => void) | false> = {
      // On a button that Tab has reached, the space bar presses that button.
      " ": event.target === stage.current && (() => walker.move(event.shiftKey ? "back" : "next")),
      ArrowDown: () => walker.move("next"),
      ArrowUp: () => walker.move("back"),
      h: clicker.toggleHiding,
      e: clicker.toggleEvery,
      d: togglePictures,
      l: () => setLinking(true),
    };
    const act = keys[freeKey(event) ?? ""];
    event.stopPropagation();
    if (!act) return stepByKey(event, walker);
    event.preventDefault();
    act();
  };
  const toggle = (icon: IconName, pressed: boolean, onPress: (() => void) | false) => (
    <Button {...{ icon, pressed, onPress }} look="quiet" label={t(`present.toggle.${icon}`)} />
  );

  return (
    <dialog
      class="rl-projector"
      ref={ref}
      aria-label={t("present.projector")}
      onClose={() => void leave().then(onClose)}
    >
      <div
        class="rl-stage"
        ref={stage}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        // After a click, the clicker's keys must not go to the control that was clicked.
        onPointerUp={() => !linking && setTimeout(refocus, 0, stage.current)}
      >
        <HighlightContext.Provider value={highlight}>
          <div class="rl-stage-head">
            <div aria-live="polite">
              {!pictures && <Trail walker={walker} />}
              <StepHeading frame={frame} />
            </div>
            {clicker.pages > 1 && (
              <span class="rl-label" data-testid="slide-page">
                {t("stepper.position", { number: clicker.page + 1, total: clicker.pages })}
              </span>
            )}
          </div>
          <Slide
            pieces={pictures && panels ? panels : hiding ? frame.pieces : piecesOf(frame)}
            table={!pictures}
            opening={frame.path.length === 0}
            diagram={pictures ? undefined : diagramFor(panels, stage.current, frame, covered)}
            page={clicker.page}
            onPages={clicker.setPages}
            onReveal={covered && (() => walker.move("next"))}
          />
        </HighlightContext.Provider>
        <div class="rl-stage-foot">
          <MoveButtons walker={walker} brief />
          {frame.outline_total > MOST_TITLED ? (
            <Scrubber walker={walker} />
          ) : (
            <Outline walker={walker} />
          )}
          <div class="rl-class-tools">
            {toggle("eye", hiding, clicker.toggleHiding)}
            {toggle("every", clicker.every, clicker.toggleEvery)}
            {togglePictures && toggle("diagram", pictures, togglePictures)}
            <Button
              icon="link"
              look="quiet"
              label={t("present.link")}
              onPress={() => setLinking(true)}
            />
            <Button icon="close" look="quiet" label={t("present.leave")} onPress={close} />
          </div>
        </div>
        <div class="rl-status" data-floating="true">
          {walker.pending && <Waiting />}
        </div>
        {linking && <LinkSheet step={walker.step} onClose={() => setLinking(false)} />}
      </div>
    </dialog>
  );
}

function refocus(stage: HTMLElement | null): void {
  if (!document.activeElement?.matches("select, input:not([type=range])")) stage?.focus();
}
