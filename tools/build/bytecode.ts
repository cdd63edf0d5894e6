// The standard library and the wheels, compiled by Pyodide itself.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import { DETECTOR, stem } from "../../web/runtime/messages.ts";
import { cached } from "../lib/cache.ts";
import { ROOT } from "../lib/paths.ts";
import { buildOwnWheel, downloadWheels, pathsIn, pinsIn, PYODIDE } from "./wheels.ts";

const PRECOMPILE = readFileSync(join(ROOT, "tools", "build", "precompile.py"), "utf8");
const WITHOUT_DOCSTRINGS = 2;
/** The same bytes every time, and line numbers without the columns, which are a quarter of the size. */
const ENV = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };

type Compiler = (archive: Uint8Array, optimize: number) => Uint8Array;

async function startCompiler(stdLibURL?: string): Promise<Compiler> {
  const pyodide = await loadPyodide({ indexURL: PYODIDE, stdLibURL, env: ENV });
  const precompile = pyodide.runPython(`${PRECOMPILE}\nprecompile`) as (
    archive: PyProxy,
    optimize: number,
  ) => PyBuffer;
  return (archive, optimize) =>
    precompile(pyodide.toPy(new Uint8Array(archive)), optimize).toJs() as Uint8Array;
}

async function derive(path: string, make: (content: Buffer) => Promise<Uint8Array>) {
  const content = readFileSync(path);
  const inputs = [version, PRECOMPILE, JSON.stringify(ENV), basename(path), content];
  const folder = await cached("bytecode", inputs, async (folder) =>
    writeFileSync(join(folder, basename(path)), await make(content)),
  );
  return pathsIn(folder)[0]!;
}

export function precompiledStdlib(): Promise<string> {
  return derive(join(PYODIDE, "python_stdlib.zip"), async (archive) =>
    (await startCompiler())(archive, WITHOUT_DOCSTRINGS),
  );
}

/** Our wheel, and then the libraries' wheels. */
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
      await derive(wheel, async (archive) => {
        compiler ??= await startCompiler(stdlib);
        return compiler(archive, stem(basename(wheel)) === DETECTOR ? WITHOUT_DOCSTRINGS : 0);
      }),
    );
  }
  return wheels;
}
