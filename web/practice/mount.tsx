import { render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { createHighlight } from "../pieces/highlight";
import { Scene } from "../pieces/scene";
import { SmallTable } from "../pieces/SmallTable";
import { markSolved, readProgress } from "../course/progress";
import { t } from "../wording";
import { ProblemView } from "./ProblemView";
import type { ExerciseData } from "../pieces/types";
import "../pieces/pieces.css";
import "../pieces/controls.css";

function Exercise({
  id,
  question,
  address,
  problem,
  table,
  number,
}: ExerciseData & { number: number }) {
  const [solved, setSolved] = useState(() => readProgress().solved.includes(id));
  const highlight = useMemo(createHighlight, []);
  const onDone = (right: boolean) => {
    if (!right) return;
    markSolved(id);
    setSolved(true);
  };
  return (
    <Scene {...question} view={{}} onView={() => undefined} highlight={highlight}>
      <div class="rl-exercise" role="group" aria-label={t("practice.exercise", { number })}>
        <div class="rl-title">
          {t("practice.exercise", { number })}
          {solved && <span class="rl-solved">{t("practice.solved")}</span>}
        </div>
        {table && <SmallTable />}
        <ProblemView {...{ problem, address, onDone }} draft={id} />
      </div>
    </Scene>
  );
}

let count = 0;

export function mount(element: HTMLElement, data: ExerciseData): void {
  render(<Exercise {...data} number={++count} />, element);
}
