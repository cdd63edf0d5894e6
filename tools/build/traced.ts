// Which files of the standard library are needed, as found by running Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { extract, refreshImports, sitePackages } from "../../web/runtime/extract.ts";
import { DETECTOR, stem } from "../../web/runtime/messages.ts";
import { cached } from "../lib/cache.ts";
import { PYODIDE } from "./wheels.ts";

const LOADED = `import sys
paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
" ".join(path.partition(".zip/")[2] for path in paths if ".zip/" in path)`;

/** What the libraries import only when they are used. Whatever this misses comes with the rest. */
const FIRST_USES = `import defusedxml.sax
openpyxl.Workbook().save("book.xlsx")
openpyxl.load_workbook("book.xlsx")`;

/** The paths are in the store, so they change with their files' content. */
async function loadedAfter(
  stdlib: string,
  inputs: string[],
  work: (pyodide: PyodideAPI) => unknown,
): Promise<Set<string>> {
  const folder = await cached("traced", [LOADED, stdlib, ...inputs], async (folder) => {
    const pyodide = await loadPyodide({ indexURL: PYODIDE, stdLibURL: stdlib });
    await work(pyodide);
    writeFileSync(join(folder, "files"), pyodide.runPython(LOADED) as string);
  });
  return new Set(readFileSync(join(folder, "files"), "utf8").split(" "));
}

/** The files that are loaded once Python has started and imported these modules. */
export function loadedByImporting(stdlib: string, modules: string[]): Promise<Set<string>> {
  const code = `import ${modules.join()}`;
  return loadedAfter(stdlib, [code], (pyodide) => pyodide.runPython(code));
}

/** The files that are loaded once the detector, which is one of these wheels, has been used. */
export function loadedByDetecting(stdlib: string, wheels: string[]): Promise<Set<string>> {
  const wheel = wheels.find((path) => stem(basename(path)) === DETECTOR)!;
  const code = `import chardet
for encoding in "utf-8", "gbk", "cp1252": chardet.detect("é".encode(encoding))`;
  return loadedAfter(stdlib, [code, wheel], (pyodide) => {
    extract(pyodide.FS, readFileSync(wheel), sitePackages(pyodide));
    refreshImports(pyodide);
    pyodide.runPython(code);
  });
}

/** The files that are loaded once micropip has installed these wheels, and they are used. */
export function loadedByInstalling(stdlib: string, wheels: string[]): Promise<Set<string>> {
  const names = wheels.map((path) => basename(path));
  const others = names.filter((name) => stem(name) !== "micropip");
  const code = `import micropip
await micropip.install(${JSON.stringify(others.map((name) => `emfs:/tmp/${name}`))}, deps=False)
import ${others.map(stem).join()}
${FIRST_USES}`;
  return loadedAfter(stdlib, [code, ...wheels], (pyodide) => {
    for (const [index, name] of names.entries()) {
      const wheel = new Uint8Array(readFileSync(wheels[index]!));
      if (others.includes(name)) pyodide.FS.writeFile(`/tmp/${name}`, wheel);
      else pyodide.unpackArchive(wheel, "wheel");
    }
    return pyodide.runPythonAsync(code);
  });
}
