import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WorksheetKind } from "../generated/python";
import { Button } from "../pieces/Button";
import { download } from "../pieces/download";
import { Failure, Waiting } from "../pieces/Status";
import type { Worksheets as Made } from "../pieces/types";
import { recall, remember } from "../course/storage";
import { linkHash } from "../workfile/link";
import { ask, type Progress } from "../runtime/python";
import { t } from "../wording";
import { OrderForm, type Order } from "./OrderForm";
import "../pieces/pieces.css";
import "../pieces/controls.css";
import "./worksheets.css";

/** The last order that was met. Its seed makes the same sheets again, in either language. */
const KEY = "reductlab.worksheets.1";

function lastOrder(): Order | null {
  const stored = recall(KEY);
  const fields = typeof stored === "object" ? Object.values(stored ?? {}) : [];
  const whole = fields.length > 0 && fields.every((field) => typeof field === "string");
  return whole ? (stored as Order) : null;
}

function Preview({ made, link }: { made: Made; link: string }) {
  const [part, setPart] = useState<"sheets" | "key">("sheets");
  const frame = useRef<HTMLIFrameElement>(null);
  const save = () =>
    download(new File([made[part]], t(`worksheets.file.${part}`), { type: "text/html" }));
  return (
    <>
      <div class="rl-actions">
        {(["sheets", "key"] as const).map((each) => (
          <Button pressed={part === each} onPress={() => setPart(each)}>
            {t(`worksheets.${each}`)}
          </Button>
        ))}
        <Button icon="print" look="quiet" onPress={() => frame.current!.contentWindow!.print()}>
          {t("worksheets.print")}
        </Button>
        <Button icon="download" look="quiet" onPress={save}>
          {t("worksheets.save")}
        </Button>
        <a class="rl-button" data-look="quiet" href={link}>
          {t("worksheets.open")}
        </a>
      </div>
      <iframe
        key={part}
        ref={frame}
        title={t(`worksheets.${part}`)}
        sandbox="allow-same-origin allow-modals"
        srcdoc={made[part]}
      />
    </>
  );
}

function Worksheets({ kinds }: { kinds: WorksheetKind[] }) {
  const [result, setResult] = useState<{ made: Made; link: string } | Error | null>(null);
  const [job, setJob] = useState<AbortController | null>(null);
  const [progress, setProgress] = useState<Progress>();
  const [first] = useState(lastOrder);

  const make = async (order: Order) => {
    job?.abort();
    const own = new AbortController();
    setJob(own);
    setResult(null);
    setProgress(undefined);
    try {
      const options = { signal: own.signal, onProgress: setProgress };
      const made = await ask({ op: "worksheets.make", order }, options);
      const { task } = kinds.find((each) => each.model === order.model)!;
      const hash = await linkHash({ table: made.first, task });
      remember(KEY, order);
      setResult({ made, link: `lab.html#${hash}` });
    } catch (error) {
      if (!own.signal.aborted) setResult(error as Error);
    }
    setJob((latest) => (latest === own ? null : latest));
  };
  useEffect(() => {
    if (first) void make(first);
  }, []);
  const state = job ? "running" : result instanceof Error ? "error" : result ? "done" : "idle";
  return (
    <div class="rl-worksheets" data-testid="result" data-state={state}>
      <OrderForm kinds={kinds} first={first} onOrder={(order) => void make(order)} />
      {job && <Waiting progress={progress} onCancel={() => job.abort()} />}
      {result instanceof Error ? (
        <Failure message={result.message} />
      ) : (
        result && <Preview {...result} />
      )}
    </div>
  );
}

export function mount(element: HTMLElement, { kinds }: { kinds: WorksheetKind[] }): void {
  render(<Worksheets kinds={kinds} />, element);
}
