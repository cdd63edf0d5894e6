import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../lib/cache.ts";
import { filesUnder, ROOT } from "../lib/paths.ts";
import { python } from "../lib/python.ts";

export const PYODIDE = join(ROOT, "node_modules", "pyodide");

/** What Pyodide says of its own build. */
export const { info: PYODIDE_INFO } = JSON.parse(
  readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"),
) as { info: { abi_version: string; python: string } };

export function pathsIn(folder: string): string[] {
  return readdirSync(folder).map((name) => join(folder, name));
}

/** The `name==version` lines of a file in requirements/. */
export function pinsIn(file: string): string[] {
  return readFileSync(join(ROOT, "requirements", file), "utf8").match(/^[\w-]+==\S+/gm) ?? [];
}

/** Wheels for Pyodide's Python, whatever Python this machine has. */
export async function downloadWheels(pins: string[]): Promise<string[]> {
  const args = [
    ...["-m", "pip", "download", "--no-deps", "--only-binary=:all:"],
    `--python-version=${PYODIDE_INFO.python}`,
    `--platform=pyemscripten_${PYODIDE_INFO.abi_version}_wasm32`,
    ...pins,
  ];
  return pathsIn(
    await cached("wheels", args, (folder) => python([...args, "-d", folder], { quiet: true })),
  );
}

export async function buildOwnWheel(): Promise<string> {
  const sources = filesUnder(join(ROOT, "pysrc"))
    .filter((name) => !name.includes("__pycache__"))
    .map((name) => `pysrc/${name}`)
    .concat("pyproject.toml", "README.md", "LICENSE");
  const inputs = sources.flatMap((name) => [name, readFileSync(join(ROOT, name))]);
  const folder = await cached("wheel", inputs, (folder) =>
    python(["-m", "hatchling", "build", "-t", "wheel", "-d", folder], { quiet: true }),
  );
  return pathsIn(folder)[0]!;
}
