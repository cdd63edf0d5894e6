import { brokenBy, StartError, type Cause } from "./causes.ts";
import { distrustCopies, download } from "./downloads.ts";
import { CORE, stem, type FromWorker, type ToWorker } from "./messages.ts";

/** How long a worker that has its files may take to get ready, in milliseconds. */
const PATIENCE = 20_000;

function fileNames(stems: string[]): string[] {
  return stems.flatMap((each) => Object.keys(PYTHON_FILES).filter((name) => stem(name) === each));
}

/** Spares a browser that cannot run Python the download. */
function checkBrowser(): void {
  if (!("DecompressionStream" in window)) throw new StartError("old", "No DecompressionStream");
  if (!("WebAssembly" in window)) throw new StartError("no_wasm", "No WebAssembly");
}

/** One worker, from its download to its end. It is silent once closed. */
export class Connection {
  private worker?: Worker;
  private closed = false;
  private watchdog?: number;

  constructor(private readonly listener: (message: FromWorker) => void) {
    this.open().catch((error: unknown) => this.fail(error, "no_worker"));
  }

  send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  /** Downloads what the worker is sure to want, so that it comes while Python starts. */
  foresee(stems: string[]): void {
    if (!this.closed) for (const name of fileNames(stems)) void download(name);
  }

  close(): void {
    this.closed = true;
    this.worker?.terminate();
  }

  private async open(): Promise<void> {
    checkBrowser();
    let source = "";
    const loading = download("worker.mjs", (base64) => (source += base64));
    this.foresee(CORE);
    await loading;
    if (this.closed) return;
    // A page opened from file:// may start a module worker only from a data: URL.
    this.worker = new Worker(`data:text/javascript;base64,${source}`, { type: "module" });
    // A worker that is not allowed to start reports an error without a message.
    this.worker.onerror = ({ message }) =>
      this.fail(message ?? "", message ? "unknown" : "no_worker");
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "want" || data.kind === "ready") clearTimeout(this.watchdog);
      if (data.kind === "want") this.supply(data.stems).catch((error: unknown) => this.fail(error));
      this.tell(data);
    };
    this.expectWorker();
  }

  private async supply(stems: string[]): Promise<void> {
    const sending = fileNames(stems).map(async (name) => {
      await download(name, (base64) => this.send({ kind: "part", name, base64 }));
      this.send({ kind: "file", name });
    });
    await Promise.all(sending);
    this.expectWorker();
  }

  /** A worker that the system kills says nothing, and cannot be told from a slow one. */
  private expectWorker(): void {
    this.watchdog = window.setTimeout(() => this.tell({ kind: "late", cause: "slow" }), PATIENCE);
  }

  private tell(message: FromWorker): void {
    if (this.closed) return;
    if (message.kind === "broken" && message.cause === "damaged") distrustCopies();
    this.listener(message);
  }

  private fail(error: unknown, otherwise?: Cause): void {
    this.tell(brokenBy(error, otherwise));
  }
}
