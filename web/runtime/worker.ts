// The worker gives each job a slice of time in turn, and reads its messages between slices.
import { brokenBy } from "./causes.ts";
import { receive, tell } from "./files.ts";
import { startPython } from "./interpreter.ts";
import type { ToWorker } from "./messages.ts";
import { installLacking, lacksModules } from "./modules.ts";

const SLICE_MILLISECONDS = 25;
/** Each report of progress has the page drawn again. */
const PROGRESS_MILLISECONDS = 150;

interface PythonJob {
  advance(milliseconds: number): string;
  stop(): void;
  destroy(): void;
}

interface Job {
  id: number;
  request: string;
  bytes?: Uint8Array;
  running?: PythonJob;
  nextProgress?: number;
}

const queue: Job[] = [];
let wake = () => {};

function discard(job: Job): void {
  job.running?.destroy();
  job.running = undefined;
}

function remove(id: number): void {
  const index = queue.findIndex((job) => job.id === id);
  if (index >= 0) discard(queue.splice(index, 1)[0]!);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "part" || data.kind === "file") return receive(data);
  if (data.kind === "start") queue.push(data);
  else if (data.kind === "stop") queue.find((job) => job.id === data.id)?.running?.stop();
  else remove(data.id);
  tell({ kind: "heard" });
  wake();
};

/** Lets waiting messages in. A timer would be held back for 4 ms, and longer in a hidden tab. */
const { port1, port2 } = new MessageChannel();
function breathe(): Promise<unknown> {
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

async function work(): Promise<never> {
  const pyodide = await startPython();
  // Read now: after a fatal error, every property of `pyodide` throws.
  const { PythonError } = pyodide.ffi;
  const begin = pyodide.runPython(`
    import gc
    gc.set_threshold(50_000)  # or it would walk a large table again and again
    import reductlab.bridge.tasks  # Slow, so it is not left to the first job.
    from reductlab.bridge import Job
    lambda request, data: Job(request, None if data is None else data.to_bytes())
  `) as (request: string, bytes?: Uint8Array) => PythonJob;
  tell({ kind: "ready" });

  function advance(job: Job): string | undefined {
    try {
      job.running ??= begin(job.request, job.bytes);
      return job.running.advance(SLICE_MILLISECONDS);
    } catch (error) {
      // Python survives its own exceptions, but not one from below, such as a stack overflow.
      const fatal = !(error instanceof PythonError);
      if (!fatal && lacksModules()) return;
      tell({ kind: "fault", id: job.id, fatal, trace: String(error) });
      if (fatal) self.close();
      else remove(job.id);
    }
  }

  for (;;) {
    await (queue.length ? breathe() : new Promise<void>((resolve) => (wake = resolve)));
    const job = queue.shift();
    if (!job) continue;
    queue.push(job);
    const json = advance(job);
    if (lacksModules()) {
      // The job begins again at its next turn.
      discard(job);
      await installLacking(pyodide);
    } else if (json !== undefined) {
      const ended = !json.startsWith('{"progress"');
      if (!ended && performance.now() < (job.nextProgress ?? 0)) continue;
      job.nextProgress = performance.now() + PROGRESS_MILLISECONDS;
      tell({ kind: "reply", id: job.id, json });
      if (ended) remove(job.id);
    }
  }
}

work().catch((error: unknown) => tell(brokenBy(error)));
