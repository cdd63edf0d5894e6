/** The expert's side of an exploration: see `fca/views/exploration.py`, which judges it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../pieces/Button";
import { ignoreRepeats } from "../../pieces/repeats";
import { useView } from "../../pieces/scene";
import type { PieceOf } from "../../pieces/types";
import { t } from "../../wording";
import { CounterexampleForm } from "./CounterexampleForm";
import "./explore.css";

export function Answering({
  answers,
  question,
  attributes,
  judged,
  completions,
  ...reply
}: PieceOf<"Answering">) {
  const { view, merge } = useView();
  const buttons = useRef<HTMLDivElement>(null);
  const [refuting, setRefuting] = useState(reply.refusal !== null);
  const [refusal, setRefusal] = useState(reply.refusal);
  const asked = JSON.stringify([answers.length, question]);
  const shown = useRef(asked);
  const openForm = () => setRefuting(true);
  const closeForm = () => {
    setRefuting(false);
    setRefusal(null);
    buttons.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(() => {
    if (shown.current !== asked && refuting) closeForm();
    shown.current = asked;
  }, [asked]);

  const store = (all: unknown[]) => merge({ answers: all.length ? all : null, attempt: null });
  // An attempt is judged once. Left in the view, it would be judged again after each edit.
  const isJudged = JSON.stringify(judged) === JSON.stringify([view.answers, view.attempt]);
  useLayoutEffect(() => {
    if (!isJudged) return;
    setRefusal(reply.refusal);
    store(answers);
  }, [isJudged]);

  // Until the next question has come, these buttons would act on answers that are out of date.
  const isCurrent = JSON.stringify(view.answers ?? []) === JSON.stringify(answers);
  const answer = (all: unknown[]) =>
    isCurrent &&
    (() => {
      ignoreRepeats();
      store(all);
    });
  if (completions) {
    return (
      <div class="rl-actions">
        <Button onPress={answer(completions.yes)}>{t("explore.yes")}</Button>
        <Button onPress={answer(completions.no)}>{t("explore.no")}</Button>
      </div>
    );
  }
  return (
    <div class="rl-answering">
      <div class="rl-actions" ref={buttons}>
        <Button look="primary" onPress={question && answer([...answers, question])}>
          {t("explore.accept")}
        </Button>
        <Button pressed={refuting} onPress={question && (refuting ? closeForm : openForm)}>
          {t("explore.reject")}
        </Button>
        <Button icon="reset" onPress={answers.length > 0 && answer(answers.slice(0, -1))}>
          {t("explore.undo")}
        </Button>
      </div>
      {question && refuting && (
        <CounterexampleForm
          key={asked}
          {...{ question, attributes, refusal }}
          onSubmit={(attempt) => {
            ignoreRepeats();
            merge({ answers, attempt });
          }}
        />
      )}
    </div>
  );
}
