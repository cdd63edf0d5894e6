// Inside the worker: starts Pyodide from files that the page hands over, and installs wheels.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { causeOf, StartError } from "./causes.ts";
import { CORE, stem, type FromWorker } from "./messages.ts";

interface File {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The wheels to install before a module's own. openpyxl uses defusedxml only if it is there first. */
const PREREQUISITES = new Map([["openpyxl", ["defusedxml", "et_xmlfile"]]]);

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
  const file = unpack(name, payload).catch((error: unknown) => {
    throw new StartError(causeOf(error, "damaged"), `${name}: ${String(error)}`);
  });
  arrivals.get(stem(name))?.(file);
}

function want(stems: string[]): Promise<File>[] {
  tell({ kind: "want", stems });
  return stems.map((name) => new Promise((resolve) => arrivals.set(name, resolve)));
}

async function importModule({ name, bytes }: File) {
  // Without a source URL, each line of a stack trace would hold the whole data: URL.
  const source = `${new TextDecoder().decode(bytes)}\n//# sourceURL=${name}`;
  // No Blob is involved, since WebKit cannot read one in a worker that came from a data: URL.
  return (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;
}

/** If its WebAssembly cannot be compiled or given memory, `loadPyodide` warns and never settles. */
function loadOrFail(options: Parameters<typeof loadPyodide>[0]): Promise<PyodideAPI> {
  const { warn } = console;
  return new Promise<PyodideAPI>((resolve, reject) => {
    let failed = false;
    console.warn = (warning: unknown, ...rest: unknown[]) => {
      if (failed) reject(warning);
      else warn(warning, ...rest);
      failed = warning === "wasm instantiation failed!";
    };
    loadPyodide(options).then(resolve, reject);
  }).finally(() => (console.warn = warn));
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
  const files = want(CORE);
  const [wasm, glue, stdlib, micropip, own] = files;
  // Pyodide fetches its two binaries itself. Nothing else is to be had, so nothing leaves the site.
  globalThis.fetch = async (url) => {
    const file = await { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib }[
      String(url).split("/").pop()!
    ];
    if (!file) throw new TypeError(`Python may not fetch ${String(url)}`);
    return new Response(file.bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const loading = glue!.then(async (file) =>
    loadOrFail({
      indexURL: "file:///",
      packageBaseUrl: "file:///",
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule: await importModule(file),
    }),
  );
  // Pyodide would go on without a standard library that cannot be unpacked.
  const [pyodide] = await Promise.all([loading, ...files]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]") as string;
  pyodide.unpackArchive((await micropip!).bytes, "zip", { extractDir });
  await install(pyodide, await own!);
  return pyodide;
}

/** Installs a module that a job lacks. False if the site has no such module, or it is there. */
export async function installExtra(pyodide: PyodideAPI, module: string): Promise<boolean> {
  if (!WHEELS.includes(module) || installed.has(module)) return false;
  const stems = [...(PREREQUISITES.get(module) ?? []), module].filter(
    (name) => !installed.has(name),
  );
  for (const wheel of want(stems)) await install(pyodide, await wheel);
  // The import takes long enough for the page to think the worker stuck, were it part of a job.
  pyodide.runPython(`import ${module}`);
  tell({ kind: "ready" });
  return true;
}
