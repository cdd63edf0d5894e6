// Inside the worker: starts Pyodide from files that the page hands over.
import { zipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { extract, refreshImports, sitePackages } from "./extract.ts";
import { want, type File } from "./files.ts";
import { CORE, STDLIB, WASM } from "./messages.ts";
import { listenToStandIns, STDLIB_FOLDER } from "./modules.ts";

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

export async function startPython(): Promise<PyodideAPI> {
  const arrivals = want(CORE);
  const { stream: wasm } = arrivals[CORE.indexOf(WASM)]!;
  const files = arrivals.map(({ whole }) => whole);
  const [glue, , stdlib, moreStdlib, own] = files;
  // Pyodide fetches its two binaries itself. Nothing else is to be had, so nothing leaves the site.
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop();
    // The standard library is extracted instead, so that the rest of it can join it later.
    if (name === STDLIB) return new Response(zipSync({}));
    if (name !== WASM) throw new TypeError(`Python may not fetch ${String(url)}`);
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  const loading = glue!.then(async (file) =>
    loadOrFail({
      indexURL: "file:///",
      packageBaseUrl: "file:///",
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule: await importModule(file),
      env: { PYTHONPATH: STDLIB_FOLDER },
      async fsInit(FS) {
        extract(FS, (await stdlib!).bytes, STDLIB_FOLDER);
      },
    }),
  );
  // Pyodide would go on without a file that cannot be decompressed.
  const [pyodide] = await Promise.all([loading, ...files]);
  extract(pyodide.FS, (await moreStdlib!).bytes, STDLIB_FOLDER);
  extract(pyodide.FS, (await own!).bytes, sitePackages(pyodide));
  refreshImports(pyodide);
  listenToStandIns(pyodide);
  return pyodide;
}
