// Inside the worker: asks the page for Python's files, and decompresses them as they come.
import { XzReadableStream } from "xz-decompress";
import { causeOf, StartError } from "./causes.ts";
import { stem, type FromWorker, type ToWorker } from "./messages.ts";

export interface File {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Arrival {
  stream: ReadableStream<Uint8Array>;
  whole: Promise<File>;
}

type FileMessage = Extract<ToWorker, { name: string }>;

const receivers = new Map<string, (message: FileMessage) => void>();

export function tell(message: FromWorker): void {
  postMessage(message);
}

export function receive(message: FileMessage): void {
  receivers.get(stem(message.name))?.(message);
  if (message.kind === "file") receivers.delete(stem(message.name));
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Read by hand, since a `Response` would hide the cause of a failure. */
async function gather(stream: Arrival["stream"]): Promise<File["bytes"]> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let part; !(part = await reader.read()).done;) chunks.push(part.value);
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

function expect(wanted: string): Arrival {
  let name = wanted;
  const parts = new ReadableStream<string>({
    start: (controller) =>
      receivers.set(wanted, (message) => {
        name = message.name;
        if (message.kind === "part") controller.enqueue(message.base64);
        else controller.close();
      }),
  });
  const decoder = new TransformStream<string, Uint8Array>({
    transform: (base64, controller) => controller.enqueue(fromBase64(base64)),
  });
  // Pyodide reads the stream only when it is ready to, and the next file must not wait for that.
  const [stream, copy] = new XzReadableStream(
    parts.pipeThrough(decoder, { preventCancel: true }),
  ).tee();
  const whole = gather(copy).then(
    (bytes) => ({ name, bytes }),
    (error: unknown) => {
      throw new StartError(causeOf(error, "damaged"), `${name}: ${String(error)}`);
    },
  );
  return { stream, whole };
}

export function want(stems: string[]): Arrival[] {
  tell({ kind: "want", stems });
  return stems.map(expect);
}
