/** The reader's code has a Python of its own, so it can neither block nor change the figures'. */
import type { CodeOutcome } from "../generated/python";
import type { FromWorker } from "../runtime/messages";
import { Connection, type Request } from "../runtime/python";
import { t } from "../wording";

/** A start that is late says why, and goes on. */
export type Stage = "starting" | { late: string } | "running";

interface Run {
  request: string;
  sent: boolean;
  onStage: (stage: Stage) => void;
  resolve: (outcome: CodeOutcome) => void;
}

let connection: Connection | undefined;
let ready = false;
let current: Run | undefined;

function finish(outcome: CodeOutcome): void {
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
      const { result } = JSON.parse(message.json) as { result?: CodeOutcome };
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
export function run(code: string, lang: string, onStage: Run["onStage"]): Promise<CodeOutcome> {
  stop();
  return new Promise((resolve) => {
    const asked: Request<"playground.run"> = { op: "playground.run", code };
    const request = JSON.stringify({ ...asked, lang });
    current = { request, sent: false, onStage, resolve };
    connection ??= new Connection(receive);
    send();
  });
}
