import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { ROOT, VENV } from "./paths.ts";
import { Failure, onPath, run, type RunOptions } from "./processes.ts";

/** The path of a program in a virtual environment. */
export function inVenv(program: string, venv = VENV): string {
  return process.platform === "win32"
    ? join(venv, "Scripts", `${program}.exe`)
    : join(venv, "bin", program);
}

/** Runs the project's Python, which imports the package from its source. */
export function python(args: string[], options: RunOptions = {}, venv = VENV): Promise<string> {
  const env = {
    PYTHONPATH: [join(ROOT, "pysrc"), ROOT].join(delimiter),
    PYTHONUTF8: "1",
    // Containers often set it. Each process would compile the package, as no installed one does.
    PYTHONDONTWRITEBYTECODE: "",
  };
  return run(inVenv("python", venv), args, { ...options, env: { ...env, ...options.env } });
}

function systemPython(): string {
  const check = "import sys, ensurepip; sys.exit(sys.version_info < (3, 11))";
  const versions = [11, 12, 13, 14].map((minor) => `python3.${minor}`);
  const found = onPath("python3", "python", "py", ...versions).find(
    (path) => spawnSync(path, ["-c", check]).status === 0,
  );
  if (found) return found;
  throw new Failure("Python 3.11 or newer is needed on PATH (on Debian, with python3-venv).");
}

/** Makes a virtual environment hold the pins of a file in requirements/. */
export async function setUpPython(requirements = "dev.txt", venv = VENV): Promise<void> {
  const file = join(ROOT, "requirements", requirements);
  const pins = readFileSync(file, "utf8");
  const stamp = join(venv, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === pins) return;
  console.log(`Installing requirements/${requirements} in ${relative(ROOT, venv)}`);
  if (!existsSync(inVenv("pip", venv))) await run(systemPython(), ["-m", "venv", "--clear", venv]);
  if (venv === VENV)
    await python(["-m", "pip", "install", "uv", "--constraint", file], { quiet: true });
  await run(inVenv("uv"), ["pip", "install", "--python", venv, "-r", file], { quiet: true });
  writeFileSync(stamp, pins);
}
