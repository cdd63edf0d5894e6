import { join } from "node:path";
import { parseArgs } from "node:util";
import { generateTypes } from "./build/generated.ts";
import { buildRelease, buildSite } from "./build/site.ts";
import { runChecks } from "./checks.ts";
import { setUpChromium } from "./lib/chromium.ts";
import { SCRATCH, SITE } from "./lib/paths.ts";
import { Failure, runNodeTool } from "./lib/processes.ts";
import { python, setUpPython } from "./lib/python.ts";
import { serve } from "./lib/serve.ts";
import { rebuildOnSave } from "./lib/watch.ts";

async function serveSite(): Promise<void> {
  const { url } = await serve(SITE, { port: Number(process.env.PORT ?? 8000) });
  console.log(`Reduct Lab is at ${url}`);
}

const commands: Record<string, (args: string[]) => Promise<unknown>> = {
  build: (args) => buildRelease(args.includes("--strict")),
  test: runChecks,
  types: generateTypes,
  async start() {
    await buildSite();
    await serveSite();
  },
  async dev(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        lang: { type: "string", default: "en" },
        serve: { type: "boolean" },
        once: { type: "boolean" },
      },
    });
    // A script that names its pages wants them built, and would wait for ever.
    const isScripted = positionals.length > 0 && !process.stdout.isTTY && !values.serve;
    if (values.once || isScripted) return buildSite({ language: values.lang, pages: positionals });
    await rebuildOnSave(["dev", "--once", "--lang", values.lang, ...positionals], serveSite);
  },
  async bench(args) {
    await Promise.all([buildSite(), setUpChromium()]);
    // The peers need older libraries than the project does.
    const venv = join(SCRATCH, "bench");
    await setUpPython("bench.txt", venv);
    await python(["-m", "benchmarks", ...args], {}, venv);
  },
  async format() {
    await python(["-m", "ruff", "format"]);
    await runNodeTool("prettier", ["--write", "--log-level=warn", "."]);
  },
};

export async function main([name = "", ...args]: string[]): Promise<void> {
  try {
    const command = commands[name];
    if (!command) throw new Failure(`The commands are: ${Object.keys(commands).join(", ")}.`);
    await setUpPython();
    await command(args);
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exit(1);
  }
}
