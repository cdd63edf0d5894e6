import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../pieces/Button";
import { recall, remember } from "../course/storage";
import type { CodeExample, CodeOutcome } from "../generated/python";
import { startProgress } from "../runtime/python";
import { t } from "../wording";
import { run, stop, type Stage } from "./runner";
import "../pieces/controls.css";
import "./playground.css";

/** The reader's version of the code, kept in this browser and the same in all of its tabs. */
function useCode(original: string, key: string) {
  const stored = () => {
    const code = recall(key);
    return typeof code === "string" ? code : original;
  };
  const [code, show] = useState(stored);
  const [kept, setKept] = useState(true);
  useEffect(() => {
    const follow = (event: StorageEvent) => event.key === key && show(stored());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const setCode = (edited: string) => {
    show(edited);
    setKept(remember(key, edited === original ? null : edited) || edited === original);
  };
  return { code, setCode, kept };
}

function describe(stage: Stage): string {
  if (stage === "running") return t("playground.running");
  return stage === "starting" ? startProgress().text : stage.late;
}

function Playground({ storageKey, ...example }: CodeExample & { storageKey: string }) {
  const recorded: CodeOutcome = { output: example.output, error: null };
  const { code, setCode, kept } = useCode(example.code, storageKey);
  const [ran, setRan] = useState({ code: example.code, ...recorded });
  const [discarded, setDiscarded] = useState<string | null>(null);
  const [stage, setStage] = useState<Stage | null>(null);

  const start = async () => {
    setRan({ code, ...(await run(code, example.lang, setStage)) });
    setStage(null);
  };
  const reset = () => {
    setDiscarded(code);
    setCode(example.code);
    setRan({ code: example.code, ...recorded });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!stage) void start();
  };
  const stale = stage !== null || ran.code !== code;
  return (
    <div
      class="rl-playground"
      data-state={!stage ? "idle" : stage === "running" ? stage : "starting"}
    >
      <textarea
        aria-label={t("playground.code")}
        rows={Math.min(code.split("\n").length, 30)}
        wrap="off"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="rl-actions">
        <Button
          icon={stage ? "close" : "play"}
          look="primary"
          hint={stage ? undefined : t("playground.shortcut")}
          onPress={stage ? stop : () => void start()}
        >
          {t(stage ? "playground.stop" : "playground.run")}
        </Button>
        <Button icon="reset" look="quiet" onPress={!stage && code !== example.code && reset}>
          {t("playground.reset")}
        </Button>
        {discarded !== null && code === example.code && (
          <Button look="quiet" onPress={() => setCode(discarded)}>
            {t("playground.restore")}
          </Button>
        )}
        <span role="status">
          {stage ? describe(stage) : stale && t("playground.changed")}{" "}
          {!kept && t("playground.not_kept")}
        </span>
      </div>
      <div
        class="rl-output"
        role="log"
        aria-label={t("playground.output")}
        tabIndex={0}
        data-stale={stale}
      >
        {ran.output || (!ran.error && t("playground.silent"))}
        {ran.error && <div data-testid="traceback">{ran.error}</div>}
      </div>
    </div>
  );
}

let count = 0;

export function mount(element: HTMLElement, example: CodeExample): void {
  const storageKey = `reductlab.code.1:${location.pathname}:${++count}`;
  render(<Playground {...example} storageKey={storageKey} />, element);
}
