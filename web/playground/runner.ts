/** The reader's code has a Python of its own, so it can neither block nor change the figures'. */
import type { FromWorker } from "../runtime/messages";
import { Connection } from "../runtime/python";
import { t } from "../wording";

/** See `api/playground.py`. */
export interface Outcome {
  output: string;
  error: string | null;
}

/** A start that is late says why, and goes on. */
export type Stage = "starting" | { late: string } | "running";

interface Run {
  request: string;
  sent: boolean;
  onStage: (stage: Stage) => void;
  resolve: (outcome: Outcome) => void;
}

let connection: Connection | undefined;
let ready = false;
let current: Run | undefined;

function finish(outcome: Outcome): void {
  current?.resolve(outcome);
  current = undefined;
}

function abandon(key: string): void {
  connection?.close();
  connection = undefined;
  ready = false;
  finish({ output: "", error: t(key) });
}

function send(): void {
  current?.onStage(ready ? "running" : "starting");
  if (!ready || !current || current.sent) return;
  current.sent = true;
  connection!.send({ kind: "start", id: 1, request: current.request });
}

function receive(message: FromWorker): void {
  switch (message.kind) {
    case "want":
    case "ready":
      ready = message.kind === "ready";
      return send();
    case "reply": {
      const { result } = JSON.parse(message.json) as { result?: Outcome };
      return result ? finish(result) : abandon("playground.crashed");
    }
    case "fault":
      return abandon("playground.crashed");
    case "broken":
      return abandon(`runtime.cause.${message.cause}`);
    case "late":
      return current?.onStage({ late: t(`runtime.cause.${message.cause}`) });
  }
}

/** Ends the worker, which is the only way to leave an endless loop. */
export function stop(): void {
  if (current) abandon("playground.stopped");
}

/** One piece of code runs at a time: this stops any other on the page. */
export function run(code: string, lang: string, onStage: Run["onStage"]): Promise<Outcome> {
  stop();
  return new Promise((resolve) => {
    const request = JSON.stringify({ op: "playground.run", lang, code });
    current = { request, sent: false, onStage, resolve };
    connection ??= new Connection(receive);
    send();
  });
}
