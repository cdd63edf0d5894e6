// The files that Python in the page is made of. Each is gzipped and wrapped in a classic script,
// the one kind of file that loads both from file:// and whatever MIME type a host sends.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import { cached } from "../lib/cache.ts";
import { ROOT } from "../lib/paths.ts";
import { buildOwnWheel, downloadWheels, pathsIn, pinsIn, PYODIDE } from "./wheels.ts";

const PRECOMPILE = readFileSync(join(ROOT, "tools", "build", "precompile.py"), "utf8");
const WITHOUT_DOCSTRINGS = 2;

type Compiler = (archive: Uint8Array, optimize: number) => Uint8Array;

async function startCompiler(stdLibURL?: string): Promise<Compiler> {
  const pyodide = await loadPyodide({ indexURL: PYODIDE, stdLibURL, env: { PYTHONHASHSEED: "0" } });
  const precompile = pyodide.runPython(`${PRECOMPILE}\nprecompile`) as (
    archive: PyProxy,
    optimize: number,
  ) => PyBuffer;
  return (archive, optimize) =>
    precompile(pyodide.toPy(new Uint8Array(archive)), optimize).toJs() as Uint8Array;
}

async function derive(path: string, step: string, make: (content: Buffer) => Promise<Uint8Array>) {
  const content = readFileSync(path);
  const inputs = [version, PRECOMPILE, basename(path), content];
  const folder = await cached(step, inputs, async (folder) =>
    writeFileSync(join(folder, basename(path)), await make(content)),
  );
  return pathsIn(folder)[0]!;
}

export function precompiledStdlib(): Promise<string> {
  return derive(join(PYODIDE, "python_stdlib.zip"), "bytecode", async (archive) =>
    (await startCompiler())(archive, WITHOUT_DOCSTRINGS),
  );
}

/** Our wheel and those of its dependencies, as the page installs them. */
export async function precompiledWheels(): Promise<string[]> {
  const [stdlib, own, others] = await Promise.all([
    precompiledStdlib(),
    buildOwnWheel(),
    downloadWheels(pinsIn("browser.txt")),
  ]);
  let compiler: Compiler | undefined;
  const wheels = [];
  for (const wheel of [own, ...others]) {
    wheels.push(
      await derive(wheel, "bytecode", async (archive) => {
        compiler ??= await startCompiler(stdlib);
        return compiler(archive, 0);
      }),
    );
  }
  return wheels;
}

export function payloadScript(content: Uint8Array): string {
  return `document.currentScript.payload="${Buffer.from(content).toString("base64")}"`;
}

/** The script for each file, by the file's name. */
export async function pythonFiles(): Promise<Map<string, string>> {
  const paths = [
    ...(await precompiledWheels()),
    await precompiledStdlib(),
    join(PYODIDE, "pyodide.asm.mjs"),
    join(PYODIDE, "pyodide.asm.wasm"),
  ];
  const scripts = new Map<string, string>();
  for (const path of paths) {
    const packed = await derive(path, "gzip", async (content) => gzipSync(content, { level: 9 }));
    scripts.set(basename(path), payloadScript(readFileSync(packed)));
  }
  return scripts;
}
