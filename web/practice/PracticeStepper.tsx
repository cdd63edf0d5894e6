import { useMemo, useState } from "preact/hooks";
import { Button } from "../pieces/Button";
import { ignoreRepeats } from "../pieces/repeats";
import type { PracticeFrame } from "../pieces/types";
import { ClassTools } from "../present/ClassTools";
import type { Path } from "../stepper/path";
import { Stepper, type StepSlot } from "../stepper/Stepper";
import type { Walker } from "../stepper/walker";
import { t } from "../wording";
import { ProblemView } from "./ProblemView";

interface Props {
  frame: PracticeFrame;
  step: Path;
  pending: boolean;
  onStep: (path: Path) => void;
  trying: boolean;
  onTrying: (trying: boolean) => void;
}

let lastVisit = 0;

const once = (action: () => void) => () => {
  ignoreRepeats();
  action();
};

/** The stepper, which with "let me try" asks for each step before it shows it. */
export function PracticeStepper({ frame, trying, onTrying, ...walking }: Props) {
  const visit = useMemo(() => ++lastVisit, [frame]);
  const [uncovered, setUncovered] = useState(0);
  const { question } = frame;
  const covered = uncovered === visit ? null : frame.covered;
  const shown = useMemo(() => {
    const { focus, pieces, next = frame.next } = covered ?? frame;
    return covered ? { ...frame, focus, pieces, next } : frame;
  }, [frame, covered]);
  const uncover = () => setUncovered(visit);

  const slot: StepSlot = (walker, body) => (
    <>
      {question && (
        <ProblemView
          key={visit}
          problem={question}
          address={{ path: frame.path }}
          onDone={uncover}
        />
      )}
      {covered && frame.into && (
        <div class="rl-actions">
          <Button icon="into" onPress={once(() => walker.move("into"))}>
            {t(question ? "practice.smaller" : "practice.parts")}
          </Button>
          {!question && (
            <Button look="quiet" onPress={once(uncover)}>
              {t("practice.show")}
            </Button>
          )}
        </div>
      )}
      {body}
      {question && !covered && walker.can("next") && (
        <div class="rl-actions">
          <Button icon="next" onPress={once(() => walker.move("next"))}>
            {t("practice.go_on")}
          </Button>
        </div>
      )}
    </>
  );
  const switchOver = () => {
    onTrying(!trying);
    if (!trying && !walking.step.length && frame.into) walking.onStep(frame.into);
  };
  const tools = (walker: Walker) => (
    <>
      <Button pressed={trying} hint={t("practice.try_help")} onPress={switchOver}>
        {t("practice.try")}
      </Button>
      {!trying && <ClassTools walker={walker} />}
    </>
  );
  return <Stepper {...walking} frame={shown} slot={slot} tools={tools} trying={trying} />;
}
