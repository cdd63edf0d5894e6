// Starting Python takes most of a test's time. So the site's real workers live in a page of their
// own, and outlast the test: the `Worker` that a test's page makes is a pipe to one of them.
import type { BrowserContext, Frame, Page } from "@playwright/test";
import { CORE, type FromWorker, type ToWorker } from "../../web/runtime/messages.ts";

interface Pipe {
  frame: Frame;
  number: number;
}

interface Hosted {
  number: number;
  /** Whether it has all the files that it asked for. Only the page that it asked could send them. */
  ready: boolean;
  /** How many files the page has yet to send that this worker has already. */
  awaited: number;
  /** Messages that it has not confirmed. In an endless loop, it confirms no cancel. */
  unheard: number;
  jobs: Set<number>;
  pipe?: Pipe;
}

interface Relay {
  pipes: { onmessage?: (event: { data: FromWorker }) => void }[];
  workers: Worker[];
  toPool(pipe: number, order: { open?: string; send?: ToWorker; close?: boolean }): Promise<void>;
  fromWorker(worker: number, message: FromWorker): Promise<void>;
}
declare const window: Relay & { Worker: unknown };

function replaceWorker(): void {
  if (!location.protocol.startsWith("http")) return;
  window.pipes = [];
  void window.toPool(-1, {});
  window.Worker = class {
    private readonly number = window.pipes.push(this as object) - 1;
    constructor(open: string) {
      void window.toPool(this.number, { open });
    }
    postMessage = (send: ToWorker) => window.toPool(this.number, { send });
    terminate = () => window.toPool(this.number, { close: true });
  };
}

export class WorkerPool {
  private hosted: Hosted[] = [];
  private made = 0;

  private constructor(private readonly host: Page) {}

  static async in(host: Page): Promise<WorkerPool> {
    const pool = new WorkerPool(host);
    await host.exposeFunction("fromWorker", pool.receive.bind(pool));
    await host.evaluate(() => (window.workers = []));
    return pool;
  }

  async serve(context: BrowserContext): Promise<void> {
    await context.exposeBinding("toPool", ({ frame }, ...[number, order]: OrderFor) => {
      const piped = this.hosted.filter(({ pipe }) => pipe?.frame === frame);
      const worker = piped.find(({ pipe }) => pipe?.number === number);
      if (number < 0) piped.forEach((each) => this.release(each)); // the frame has a new document
      if (order.open) this.open(order.open, { frame, number });
      if (worker && order.send) this.send(worker, order.send);
      if (worker && order.close) this.release(worker);
    });
    await context.addInitScript(replaceWorker);
  }

  releaseAll(): void {
    for (const worker of this.hosted) this.release(worker);
  }

  private open(url: string, pipe: Pipe): void {
    for (const each of this.hosted) if (each.pipe?.frame.isDetached()) this.release(each);
    const idle = this.hosted.find((each) => !each.pipe);
    if (idle) {
      // The page must still download Python, so a test that blocks that gets none.
      Object.assign(idle, { pipe, awaited: CORE.length });
      return this.deliver(idle, { kind: "want", stems: CORE });
    }
    const number = this.made++;
    this.hosted.push({ number, ready: false, awaited: 0, unheard: 0, jobs: new Set(), pipe });
    void this.host.evaluate(
      ({ url, number }) => {
        window.workers[number] = new Worker(url, { type: "module" });
        window.workers[number].onmessage = ({ data }) => void window.fromWorker(number, data);
      },
      { url, number },
    );
  }

  private send(worker: Hosted, message: ToWorker): void {
    const { number, jobs } = worker;
    const isOfFile = "name" in message;
    if (isOfFile && worker.awaited) {
      if (message.kind === "file" && !--worker.awaited) this.deliver(worker, { kind: "ready" });
      return;
    }
    if (!isOfFile) worker.unheard++;
    if (message.kind === "start") jobs.add(message.id);
    if (message.kind === "cancel") jobs.delete(message.id);
    const post = ({ number, message }: { number: number; message: ToWorker }) =>
      window.workers[number]!.postMessage(message);
    void this.host.evaluate(post, { number, message });
  }

  private receive(number: number, data: FromWorker): void {
    const worker = this.hosted.find((each) => each.number === number);
    if (!worker) return;
    if (data.kind === "ready" || data.kind === "want") worker.ready = data.kind === "ready";
    if (data.kind === "heard") worker.unheard--;
    if (data.kind === "reply" && !data.json.startsWith('{"progress"')) worker.jobs.delete(data.id);
    this.deliver(worker, data);
  }

  private deliver({ pipe }: Hosted, data: FromWorker): void {
    const hear = ({ number, data }: { number: number; data: FromWorker }) =>
      window.pipes[number]?.onmessage?.({ data });
    // The page may be gone by the time that this arrives.
    pipe?.frame.evaluate(hear, { number: pipe.number, data }).catch(() => {});
  }

  /** One that is still at work is ended, so that no later page takes its reply for its own. */
  private release(worker: Hosted): void {
    worker.pipe = undefined;
    if (worker.ready && !worker.unheard && !worker.jobs.size) return;
    this.hosted = this.hosted.filter((each) => each !== worker);
    void this.host.evaluate((number) => window.workers[number]!.terminate(), worker.number);
  }
}

type OrderFor = Parameters<Relay["toPool"]>;
