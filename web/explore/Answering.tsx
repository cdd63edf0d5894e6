/** The expert's side of an exploration: see `present/fca/exploration.py`, which judges it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../blocks/Button";
import { useView } from "../blocks/scene";
import type { Rich } from "../blocks/types";
import { t } from "../wording";
import { CounterexampleForm, type Question } from "./CounterexampleForm";
import "./explore.css";

interface Props {
  answers: unknown[];
  question: Question | null;
  attributes: string[];
  refusal: Rich | null;
}

export function Answering({ answers, question, attributes, refusal }: Props) {
  const { merge } = useView();
  const buttons = useRef<HTMLDivElement>(null);
  const [refuting, setRefuting] = useState(refusal !== null);
  const asked = JSON.stringify([answers.length, question]);
  const shown = useRef(asked);
  const closeForm = () => {
    setRefuting(false);
    buttons.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(() => {
    if (shown.current !== asked && refuting) closeForm();
    shown.current = asked;
  }, [asked]);
  const answer = (all: unknown[]) => () => {
    merge({ answers: all.length ? all : null, attempt: null });
  };
  return (
    <div class="rl-answering">
      <div class="rl-actions" ref={buttons}>
        <Button look="primary" onPress={question && answer([...answers, question])}>
          {t("explore.accept")}
        </Button>
        <Button pressed={refuting} onPress={question && (() => setRefuting(!refuting))}>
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
          onSubmit={(attempt) => merge({ answers, attempt })}
        />
      )}
    </div>
  );
}
