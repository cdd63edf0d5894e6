/** Answers from what `tools/fences/recording.py` computed, and asks Python only for the rest. */
import { fromBase64 } from "../pieces/download";
import { isArrangement, type Ask } from "../pieces/scene";
import type { FigureRequest, Recorded, TableDocument, TaskRequest } from "../pieces/types";
import { loadPayload } from "../runtime/assets";
import { ask as askPython, status, type ReplyTo } from "../runtime/python";

type Request = Partial<TaskRequest & FigureRequest>;

/** The same text for requests that differ only in the order of their keys. */
function keyOf({ table, task, options, figure, ...varying }: Request): string {
  return JSON.stringify(varying, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** The page arranges a diagram by itself. Python only tidies the labels afterwards. */
function withoutArrangement(request: Request): Request {
  if (!request.view) return request;
  const settings = Object.entries(request.view).filter(([key]) => !isArrangement(key));
  return { ...request, view: Object.fromEntries(settings) };
}

async function loadExchanges(name: string): Promise<[Request, unknown][]> {
  const packed = new Blob([fromBase64(await loadPayload<string>(name))]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  const data = (await unpacked.json()) as { requests: [Request, number][]; responses: unknown[] };
  return data.requests.map(([request, index]) => [request, data.responses[index]]);
}

/** The recording holds while the request's table is `table` itself. */
export function replay(table: TableDocument, { first, recording }: Recorded) {
  const known = new Map<string, unknown>();
  const learn = (exchanges: [Request, unknown][]) => {
    for (const [request, response] of exchanges) known.set(keyOf(request), response);
  };
  learn(first);
  let loading: Promise<void> | undefined;
  const load = () =>
    recording && (loading ??= loadExchanges(recording).then(learn, () => (loading = undefined)));
  const ask: Ask = async (request, options) => {
    const asked = request as Request;
    if (asked.table === table) {
      const key = keyOf(asked);
      if (!known.has(key)) await load();
      const near = status.peek() === "ready" ? key : keyOf(withoutArrangement(asked));
      const response = known.get(key) ?? known.get(near);
      if (response) return response as ReplyTo<typeof request.op>;
    }
    return askPython(request, options);
  };
  return { ask, load };
}
