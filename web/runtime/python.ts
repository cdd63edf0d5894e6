// The page's one Python: `ask` sends it a request, and it is started, and replaced, as needed.
import { signal, type ReadonlySignal } from "@preact/signals";
import type { Operations, Reply, SentError, SentProgress } from "../generated/python.ts";
import { language, t } from "../wording.ts";
import type { Cause } from "./causes.ts";
import { Connection } from "./connection.ts";
import { downloaded } from "./downloads.ts";
import { subjectArchive, type FromWorker } from "./messages.ts";

export interface Progress extends SentProgress {
  /** Makes the request answer with what it has `found`. */
  stop?: () => void;
}

export type Op = keyof Operations;
export type Request<O extends Op> = { op: O } & Operations[O][0];
export type ReplyTo<O extends Op> = Operations[O][1];

export type Status = "idle" | "loading" | "ready" | "failed";

/** What keeps Python from starting, and the browser's own words for it. */
export interface Trouble {
  cause: Cause;
  trace?: string;
}

export interface AskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  bytes?: Uint8Array;
}

export class PythonError extends Error {
  override name = "PythonError";

  constructor(
    readonly key: string,
    message: string,
    readonly details: SentError["details"] = {},
    readonly answers: SentError["answers"] = [],
  ) {
    super(message);
  }
}

interface Job extends AskOptions {
  request: string;
  sent: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** How long a worker may take to confirm a cancel, and an idle one to confirm a request. */
const PATIENCE = { cancel: 1000, start: 3000 };

const state = signal<Status>("idle");
const lastTrouble = signal<Trouble | undefined>(undefined);
const jobCount = signal(0);
const jobs = new Map<number, Job>();
let lastId = 0;
let connection: Connection | undefined;
let watchdog: number | undefined;

/** It is "loading" again while a package that a job needs is fetched, or a worker is replaced. */
export const status: ReadonlySignal<Status> = state;
/** Why the start failed, or that it takes suspiciously long. */
export const trouble: ReadonlySignal<Trouble | undefined> = lastTrouble;
/** How many requests are unanswered. They outlast a failed start, and go on after `retry`. */
export const waiting: ReadonlySignal<number> = jobCount;

export function ask<O extends Op>(
  request: Request<O>,
  options: AskOptions = {},
): Promise<ReplyTo<O>> {
  const id = ++lastId;
  const abort = () => cancel(id);
  return new Promise<ReplyTo<O>>((resolve, reject) => {
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", abort);
    const json = JSON.stringify({ lang: language, ...request });
    jobs.set(id, { ...options, request: json, sent: false, resolve, reject });
    jobCount.value = jobs.size;
    const { figure, task } = request as { figure?: string; task?: string };
    foresee(figure ?? task ?? "");
    dispatch();
  }).finally(() => options.signal?.removeEventListener("abort", abort));
}

/** Starts Python in the background, unless it has been started. */
export function warmUp(): void {
  if (connection) return;
  connection = new Connection(receive);
  state.value = "loading";
  lastTrouble.value = undefined;
}

/** Starts Python, and downloads these wheels and the subject of this task or figure meanwhile. */
export function foresee(name: string, wheels: string[] = []): void {
  warmUp();
  connection!.foresee([...wheels, subjectArchive(name.split(/[-.]/)[0]!)]);
}

/** How far the start has got: the megabytes downloaded, as long as some are missing. */
export function startProgress(): Progress {
  const { done, total } = downloaded.value;
  if (!total) return { text: t("runtime.starting"), done: 0, total: null };
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  const text = t("runtime.downloading", { done: megabytes(done), total: megabytes(total) });
  return { text, done, total };
}

export { replace as retry };
// For a widget that needs a Python of its own, and shares only the downloads.
export { Connection };

function dispatch(): void {
  if (state.peek() !== "ready") return;
  const idle = ![...jobs.values()].some((job) => job.sent);
  for (const [id, job] of jobs) {
    if (job.sent) continue;
    job.sent = true;
    connection!.send({ kind: "start", id, request: job.request, bytes: job.bytes });
    if (idle) expectAnswer(PATIENCE.start);
  }
}

function take(id: number): Job | undefined {
  const job = jobs.get(id);
  jobs.delete(id);
  jobCount.value = jobs.size;
  return job;
}

function cancel(id: number): void {
  const job = take(id);
  job?.reject(new DOMException("The request was cancelled.", "AbortError"));
  if (!job?.sent) return;
  connection!.send({ kind: "cancel", id });
  // A worker that is installing a package is slow, not stuck.
  if (state.peek() === "ready") expectAnswer(PATIENCE.cancel);
}

function expectAnswer(milliseconds: number): void {
  // The second timer lets in an answer that came while the page itself was busy.
  watchdog ??= window.setTimeout(() => (watchdog = window.setTimeout(replace, 100)), milliseconds);
}

function stopExpecting(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

function disconnect(): void {
  stopExpecting();
  connection?.close();
  connection = undefined;
  for (const job of jobs.values()) job.sent = false;
}

function replace(): void {
  disconnect();
  warmUp();
}

function receive(message: FromWorker): void {
  stopExpecting();
  switch (message.kind) {
    case "want":
      state.value = "loading";
      break;
    case "ready":
      state.value = "ready";
      lastTrouble.value = undefined;
      dispatch();
      break;
    case "reply":
      if (jobs.has(message.id)) answer(message.id, JSON.parse(message.json) as Reply);
      break;
    case "fault": {
      console.error(message.trace);
      const key = message.fatal ? "runtime.crashed" : "runtime.internal";
      take(message.id)?.reject(new PythonError(key, t(key), { trace: message.trace }));
      if (message.fatal) replace();
      break;
    }
    case "late":
      lastTrouble.value = message;
      break;
    case "broken":
      console.warn(message.trace);
      disconnect();
      lastTrouble.value = message;
      state.value = "failed";
  }
}

function answer(id: number, { progress, result, error, needs }: Reply): void {
  if (progress) {
    const stop = () => connection?.send({ kind: "stop", id });
    return jobs.get(id)!.onProgress?.(progress.found ? { ...progress, stop } : progress);
  }
  const job = take(id)!;
  if (error) {
    job.reject(new PythonError(error.key, error.message, error.details, error.answers));
  } else if (needs) {
    const details = { name: needs };
    job.reject(new PythonError("runtime.unavailable", t("runtime.unavailable", details), details));
  } else {
    job.resolve(result);
  }
}
