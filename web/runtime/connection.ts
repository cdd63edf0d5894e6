import { loadPayload } from "./assets.ts";
import { CORE, stem, type FromWorker, type ToWorker } from "./messages.ts";

/** Kept for the life of the page, so that a worker can be replaced after the network has gone. */
const downloads = new Map<string, Promise<string>>();

function download(name: string): Promise<string> {
  let payload = downloads.get(name);
  if (!payload) {
    payload = loadPayload<string>(PYTHON_FILES[name]!);
    downloads.set(name, payload);
    payload.catch(() => downloads.delete(name));
  }
  return payload;
}

function fileNames(stems: string[]): string[] {
  return Object.keys(PYTHON_FILES).filter((name) => stems.includes(stem(name)));
}

/** One worker, from its download to its end. It is silent once closed. */
export class Connection {
  private worker?: Worker;
  private closed = false;

  constructor(private readonly listener: (message: FromWorker) => void) {
    const source = download("worker.mjs");
    for (const name of fileNames(CORE)) void download(name);
    source.then((payload) => this.open(payload)).catch(this.fail);
  }

  send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  close(): void {
    this.closed = true;
    this.worker?.terminate();
  }

  private open(payload: string): void {
    if (this.closed) return;
    // A page opened from file:// may start a module worker only from a data: URL.
    this.worker = new Worker(`data:text/javascript;base64,${payload}`, { type: "module" });
    this.worker.onerror = (event) => this.fail(event.message);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "want") this.supply(data.stems);
      this.tell(data);
    };
  }

  private supply(stems: string[]): void {
    for (const name of fileNames(stems)) {
      download(name).then((payload) => this.send({ kind: "file", name, payload }), this.fail);
    }
  }

  private tell(message: FromWorker): void {
    if (!this.closed) this.listener(message);
  }

  private readonly fail = (error: unknown) => this.tell({ kind: "broken", trace: String(error) });
}
