import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pieces } from "../pieces/Pieces";
import { useHighlight, useStepLight } from "../pieces/highlight";
import { t } from "../wording";
import { MoveButtons, Scrubber } from "./Controls";
import { piecesOf, type Frame } from "./frame";
import { stepByKey } from "./keys";
import { Outline } from "./Outline";
import { stepLabel, type Path } from "./path";
import { StepHeading, Trail } from "./StepHeading";
import { useWalker, type Walker } from "./walker";
import "./stepper.css";

/** Wraps a step's body, as practice does to ask for the result before it is shown. */
export type StepSlot = (walker: Walker, body: ComponentChildren) => ComponentChildren;

interface Props {
  frame: Frame;
  step: Path;
  pending: boolean;
  onStep: (path: Path) => void;
  slot: StepSlot;
  /** What stands beside the stepper's own buttons. */
  tools: (walker: Walker) => ComponentChildren;
  trying: boolean;
}

export function Stepper({ frame, step, pending, onStep, slot, tools, trying }: Props) {
  const walker = useWalker(frame, step, pending, onStep);
  useStepLight(useHighlight(), stepLabel(frame.path), frame.focus);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // A term or a link that had the keyboard may have gone with the last step.
    if (hadKeyboard && document.activeElement === document.body) {
      root.current!.focus({ preventScroll: true });
    }
  }, [frame]);
  const hadKeyboard = root.current?.contains(document.activeElement);

  const body = <Pieces pieces={piecesOf(frame)} />;
  return (
    <div
      class="rl-stepper"
      role="group"
      aria-label={t("stepper.name")}
      data-step={stepLabel(frame.path)}
      tabIndex={-1}
      ref={root}
      onKeyDown={(event) => stepByKey(event, walker)}
    >
      <Outline walker={walker} />
      <div class="rl-step-controls">
        <MoveButtons walker={walker} />
        <Scrubber walker={walker} />
        {tools(walker)}
      </div>
      <div class="rl-step" aria-live="polite" aria-atomic={!trying}>
        <div>
          <Trail walker={walker} />
          <StepHeading frame={frame} />
        </div>
        {slot(walker, body)}
      </div>
    </div>
  );
}
