import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./paths.ts";

/** A failure whose message says all, and needs no stack trace. */
export class Failure extends Error {}

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** Return the output instead of showing it. A failure's message includes it. */
  quiet?: boolean;
}

export function run(program: string, args: string[], options: RunOptions = {}): Promise<string> {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...options.env },
    stdio: options.quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`Cannot run ${program}: ${error.message}`)));
    child.on("close", (status) => {
      if (status === 0) resolve(output);
      else reject(new Failure(`${output}Failed: ${[program, ...args].join(" ")}`));
    });
  });
}

/** Runs an npm package's command through Node itself, which needs no shell on Windows. */
export function runNodeTool(name: string, args: string[], options?: RunOptions): Promise<string> {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    bin: string | Record<string, string>;
  };
  const script = typeof bin === "string" ? bin : Object.values(bin)[0]!;
  return run(process.execPath, [join(folder, script), ...args], options);
}

/** The programs with these names that are on PATH, in the order of the names. */
export function onPath(...names: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .filter((path) => existsSync(path));
}
