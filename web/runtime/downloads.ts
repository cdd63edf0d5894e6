// Python's files, each downloaded once for all the workers of a page.
import { computed, signal } from "@preact/signals";
import { assetUrl, loadPayload } from "./assets.ts";
import { brokenBy, StartError } from "./causes.ts";

/** Hears the next part of a file, which is base64 in its own right. */
type OnPart = (base64: string) => void;

interface Download {
  parts: string[];
  listeners: OnPart[];
  end: Promise<void>;
}

/** How long nothing at all may arrive, in milliseconds. */
const PATIENCE = 60_000;
/** The scripts are base64, which a host's compression takes back to three bytes for four. */
const PACKED = 3 / 4;
/** With so few bytes of a script left to come, the next one is requested. */
const NEARLY = 150_000;
/** A script of fewer bytes is not worth waiting for. */
const SMALL = 300_000;
/** How long bytes are gathered into one part, in milliseconds. Each part redraws the count. */
const GATHERING = 50;
const OPENING = 'document.currentScript.payload="';
const FROM_DISK = location.protocol === "file:";

/** Kept for the life of the page, so that a worker can be replaced after the network has gone. */
const downloads = new Map<string, Download>();
const underWay = new Set<AbortController>();
let cache: RequestCache = "default";
let watchdog: number | undefined;
/** Files come in turn, so that the worker can work on one while the next is on its way. */
let lastTurn: Promise<void> = Promise.resolve();

/** For each script since the last lull, how much of it has come. */
const counts = signal<Record<string, { done: number; size: number }>>({});

/** The bytes of the downloads that are under way. Both are 0 when there is none. */
export const downloaded = computed(() => {
  const sum = (key: "done" | "size") =>
    PACKED * Object.values(counts.value).reduce((sum, each) => sum + each[key], 0);
  return { done: sum("done"), total: sum("size") };
});

/** One watchdog serves all, since a host may hold back one file while it sends another. */
function expectMore(): void {
  clearTimeout(watchdog);
  watchdog = window.setTimeout(() => underWay.forEach((each) => each.abort()), PATIENCE);
}

async function readInParts(response: Response, onPart: OnPart): Promise<void> {
  const { ok, status, url } = response;
  if (!ok) throw new StartError(status === 404 ? "missing" : "connection", `${status}: ${url}`);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", due = 0, ended = false; !ended;) {
    const { value = "", done } = await reader.read();
    [text, ended] = [text + value, done];
    if (!ended && (performance.now() < due || text.length < OPENING.length)) continue;
    if (!text.startsWith(OPENING)) throw new StartError("damaged", url);
    const base64 = text.slice(OPENING.length).split('"', 1)[0]!;
    const length = base64.length - (base64.length % 4);
    if (length) onPart(base64.slice(0, length));
    text = OPENING + text.slice(OPENING.length + length);
    due = performance.now() + GATHERING;
  }
}

/** Only `fetch` gives a file as it comes, but from disk, and on some hosts, only a script loads. */
async function load(script: string, signal: AbortSignal, onPart: OnPart): Promise<void> {
  const fetching = FROM_DISK ? null : fetch(assetUrl(script), { signal, cache });
  const response = await fetching?.catch(() => null);
  if (response) return readInParts(response, onPart);
  signal.throwIfAborted();
  onPart(await loadPayload<string>(script));
}

function loadWatched(name: string, onPart: OnPart): Promise<void> {
  const { script, size } = PYTHON_FILES[name]!;
  const controller = new AbortController();
  const turn = lastTurn;
  let endTurn = () => {};
  const ended = new Promise<void>((resolve) => (endTurn = resolve));
  lastTurn = turn.then(() => ended);
  let done = 0;
  const count = (more: number) => {
    done += more;
    if (size < SMALL || size - done < NEARLY) endTurn();
    counts.value = { ...counts.peek(), [name]: { done, size } };
    expectMore();
  };
  const hear: OnPart = (base64) => {
    if (!underWay.has(controller)) return;
    onPart(base64);
    count(base64.length);
  };
  underWay.add(controller);
  count(0);
  return new Promise<void>((resolve, reject) => {
    controller.signal.onabort = () => reject(new StartError("stalled", script));
    turn
      .then(() => load(script, controller.signal, hear))
      .then(resolve, (error: unknown) => {
        const { cause, trace } = brokenBy(error, FROM_DISK ? "missing" : "connection");
        reject(new StartError(cause, trace));
      });
  }).finally(() => {
    endTurn();
    underWay.delete(controller);
    if (underWay.size === 0) counts.value = {};
  });
}

function begin(name: string): Download {
  const [parts, listeners]: [string[], OnPart[]] = [[], []];
  const end = loadWatched(name, (base64) => {
    parts.push(base64);
    for (const listener of listeners) listener(base64);
  });
  end.catch(() => downloads.delete(name));
  return { parts, listeners, end };
}

/** Hands over a file from its first part. After a `StartError`, it can be asked for again. */
export function download(name: string, onPart?: OnPart): Promise<void> {
  if (!downloads.has(name)) downloads.set(name, begin(name));
  const { parts, listeners, end } = downloads.get(name)!;
  if (onPart) {
    for (const base64 of parts) onPart(base64);
    listeners.push(onPart);
  }
  return end;
}

/** After a damaged file, neither our copies nor the browser's are used again. */
export function distrustCopies(): void {
  downloads.clear();
  cache = "reload";
}
