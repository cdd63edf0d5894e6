// What the page and the worker say to each other. Requests and replies travel as JSON text, which
// only Python and the page's `ask` read.
import type { Cause } from "./causes.ts";

export type ToWorker =
  | { kind: "start"; id: number; request: string; bytes?: Uint8Array }
  | { kind: "cancel" | "stop"; id: number }
  // A file comes in parts, as it is downloaded, and `file` says that there are no more.
  | { kind: "part"; name: string; base64: string }
  | { kind: "file"; name: string };

export type FromWorker =
  | { kind: "want"; stems: string[] }
  | { kind: "ready" }
  | { kind: "heard" }
  | { kind: "reply"; id: number; json: string }
  | { kind: "fault"; id: number; fatal: boolean; trace: string }
  | { kind: "broken"; cause: Cause; trace: string }
  // From the page's own end of the connection. The worker may yet become ready.
  | { kind: "late"; cause: Cause };

/** The start of a file's name, by which it is asked for: a wheel's name without its version. */
export function stem(name: string): string {
  return name.split("-")[0]!;
}

export const GLUE = "pyodide.asm.mjs";
export const WASM = "pyodide.asm.wasm";
/** As much of the standard library as Pyodide imports while it starts. */
export const STDLIB = "python_stdlib.zip";
/** What our package imports besides. */
export const STDLIB_FOR_PACKAGE = "python_stdlib.package.zip";
/** As much of our package as tasks and figures need, but for the subjects' code. */
export const PACKAGE = "reductlab.zip";

/** What every request needs, in the order of use. Pyodide starts while the last two download. */
export const CORE = [GLUE, WASM, STDLIB, STDLIB_FOR_PACKAGE, PACKAGE];

/** The wheel that tells a text file's encoding. */
export const DETECTOR = "chardet";

/**
 * The wheels that micropip does not install: itself; the detector, which a first answer may wait for;
 * and NumPy, all of whose compiled parts it would link at once. That takes several times as long as
 * the import, which links only those that it needs.
 */
export const EXTRACTED_WHEELS = ["micropip", DETECTOR, "numpy"];

export function subjectArchive(subject: string): string {
  return `reductlab.${subject}.zip`;
}
