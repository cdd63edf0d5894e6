// Inside the worker: installs the modules that the start left out, when something imports them.
// Until then each has a stand-in, which names the files that it wants and breaks off the work.
import type { PyodideAPI } from "pyodide";
import { extract, refreshImports, sitePackages } from "./extract.ts";
import { tell, want, type File } from "./files.ts";
import { EXTRACTED_WHEELS, stem } from "./messages.ts";

export const STDLIB_FOLDER = "/lib/stdlib";

const installed = new Set<string>();
const wanted = new Set<string>();
let installing = false;

/** Call it before anything that may import a stand-in. */
export function listenToStandIns(pyodide: PyodideAPI): void {
  pyodide.registerJsModule("_site_files", {
    want(stems: string): boolean {
      // What a library merely tries to import, as openpyxl does NumPy, it can do without.
      if (installing) return false;
      for (const name of stems.split(" ")) if (!installed.has(name)) wanted.add(name);
      return true;
    },
  });
}

/** Whether a stand-in was imported. If so, the work's outcome is void, even if it caught the error. */
export function lacksModules(): boolean {
  return wanted.size > 0;
}

async function install(pyodide: PyodideAPI, file: File): Promise<void> {
  const name = stem(file.name);
  const isWheel = file.name.endsWith(".whl");
  if (isWheel && !EXTRACTED_WHEELS.includes(name)) {
    const path = `/tmp/${file.name}`;
    pyodide.FS.writeFile(path, file.bytes, { canOwn: true });
    await pyodide.runPythonAsync(
      `import micropip; await micropip.install("emfs:${path}", deps=False)`,
    );
    pyodide.FS.unlink(path);
  } else {
    const folder = name.startsWith("python_stdlib") ? STDLIB_FOLDER : sitePackages(pyodide);
    const paths = extract(pyodide.FS, file.bytes, folder);
    // Python prefers a wheel's folder to its stand-in, but a stand-in's source to any bytecode.
    if (!isWheel) for (const path of paths) pyodide.FS.unlink(path.replace(/\.pyc$/, ".py"));
  }
  refreshImports(pyodide);
  // The import takes long enough for the page to think the worker stuck, were it part of a job.
  if (isWheel) pyodide.runPython(`import ${name}`);
  installed.add(name);
  wanted.delete(name);
}

export async function installLacking(pyodide: PyodideAPI): Promise<void> {
  const files = want([...wanted]).map(({ whole }) => whole);
  const installInOrder = async () => {
    for await (const file of files) await install(pyodide, file);
  };
  installing = true;
  // A later file may fail while an earlier one is awaited.
  await Promise.all([installInOrder(), ...files]);
  installing = false;
  tell({ kind: "ready" });
}
