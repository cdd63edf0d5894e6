import { useEffect, useState } from "preact/hooks";
import { TroubleNotice } from "../runtime/notice";
import { startProgress, status, type Progress } from "../runtime/python";
import { t } from "../wording";
import { Button } from "./Button";
import { Scroller } from "./Scroller";
import "./status.css";

interface Props {
  progress?: Progress;
  onCancel?: () => void;
}

/** It goes on while Python can report nothing, as when it starts or reads a file. */
function Clock() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const start = performance.now();
    const timer = setInterval(
      () => setSeconds(Math.floor((performance.now() - start) / 1000)),
      200,
    );
    return () => clearInterval(timer);
  }, []);
  return seconds ? (
    <span class="rl-label" role="timer">
      {t("pieces.seconds", { seconds })}
    </span>
  ) : null;
}

function Others({ reducts }: { reducts: string[][] }) {
  return (
    <Scroller>
      <ul aria-live="off">
        {reducts.map((names) => (
          <li>{`{${names.join(", ")}}`}</li>
        ))}
      </ul>
    </Scroller>
  );
}

/** What a pending request is waiting for. It shows only once the wait is long enough to notice. */
export function Waiting({ progress: ofJob, onCancel }: Props) {
  const failed = status.value === "failed";
  const progress = status.value === "loading" ? startProgress() : failed ? undefined : ofJob;
  return (
    <div class="rl-waiting">
      {!failed && (
        <progress
          aria-label={t("pieces.working")}
          {...(progress?.total ? { max: progress.total, value: progress.done } : {})}
          key={Boolean(progress?.total)}
        />
      )}
      {/* A screen reader would read out every change of the count. */}
      <span aria-live="off">
        {progress?.text ?? t(failed ? "runtime.needed" : "pieces.working")}
      </span>
      {!failed && <Clock />}
      {onCancel && (
        <Button onPress={progress?.stop ?? onCancel}>
          {t(progress?.stop ? "pieces.stop" : "pieces.cancel")}
        </Button>
      )}
      {/* It has a line of its own, even while it is empty, so that the button stays in place. */}
      {progress?.part !== undefined && (
        <span class="rl-found" aria-live="off">
          {progress.part || "\u00a0"}
        </span>
      )}
      {progress?.found && (
        <span class="rl-found" aria-live="off">
          {progress.found}
        </span>
      )}
      {progress?.others?.[0] && <Others reducts={progress.others} />}
      <TroubleNotice />
    </div>
  );
}

export function Failure({ message }: { message: string | undefined }) {
  return message ? (
    <div class="rl-paragraph" data-mood="error" role="alert">
      {message}
    </div>
  ) : null;
}
