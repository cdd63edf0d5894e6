// Inside the worker: starts Pyodide from files that the page hands over, and installs wheels.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { CORE, stem, type FromWorker } from "./messages.ts";

interface File {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The wheels that a missing module calls for. openpyxl uses defusedxml only if it is there first. */
const EXTRAS = new Map([
  ["numpy", ["numpy"]],
  ["chardet", ["chardet"]],
  ["defusedxml", ["defusedxml"]],
  ["openpyxl", ["defusedxml", "et_xmlfile", "openpyxl"]],
]);

const arrivals = new Map<string, (file: Promise<File>) => void>();
const installed = new Set<string>();

export function tell(message: FromWorker): void {
  postMessage(message);
}

async function unpack(name: string, base64: string): Promise<File> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Response(packed).body!.pipeThrough(new DecompressionStream("gzip"));
  return { name, bytes: new Uint8Array(await new Response(stream).arrayBuffer()) };
}

export function receiveFile(name: string, payload: string): void {
  arrivals.get(stem(name))?.(unpack(name, payload));
}

function want(stems: string[]): Promise<File>[] {
  tell({ kind: "want", stems });
  return stems.map((name) => new Promise((resolve) => arrivals.set(name, resolve)));
}

async function importModule({ name, bytes }: File) {
  // Without a source URL, each line of a stack trace would hold the whole data: URL.
  const source = new Blob([bytes, `\n//# sourceURL=${name}`], { type: "text/javascript" });
  const reader = new FileReader();
  reader.readAsDataURL(source);
  await new Promise((resolve) => (reader.onload = resolve));
  return (await import(reader.result as string)).default;
}

async function install(pyodide: PyodideAPI, wheel: File): Promise<void> {
  const path = `/tmp/${wheel.name}`;
  pyodide.FS.writeFile(path, wheel.bytes, { canOwn: true });
  await pyodide.runPythonAsync(
    `import micropip; await micropip.install("emfs:${path}", deps=False)`,
  );
  pyodide.FS.unlink(path);
  installed.add(stem(wheel.name));
}

export async function startPython(): Promise<PyodideAPI> {
  const [wasm, glue, stdlib, micropip, own] = want(CORE);
  // Pyodide fetches its two binaries itself. Nothing else is to be had, so nothing leaves the site.
  globalThis.fetch = async (url) => {
    const file = await { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib }[
      String(url).split("/").pop()!
    ];
    if (!file) throw new TypeError(`Python may not fetch ${String(url)}`);
    return new Response(file.bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule: await importModule(await glue!),
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]") as string;
  pyodide.unpackArchive((await micropip!).bytes, "zip", { extractDir });
  await install(pyodide, await own!);
  return pyodide;
}

/** Installs a module that a job lacks. False if the site has no such module, or it is there. */
export async function installExtra(pyodide: PyodideAPI, module: string): Promise<boolean> {
  const stems = EXTRAS.get(module)?.filter((name) => !installed.has(name));
  if (!stems?.length) return false;
  for (const wheel of want(stems)) await install(pyodide, await wheel);
  // The import takes long enough for the page to think the worker stuck, were it part of a job.
  pyodide.runPython(`import ${module}`);
  tell({ kind: "ready" });
  return true;
}
