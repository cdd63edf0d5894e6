// The peer: Pyodide and micropip as their documentation sets them up, with our wheel as it is built.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { buildOwnWheel, downloadWheels, pinsIn, PYODIDE } from "../../tools/build/wheels.ts";
import { serve, type Server } from "../../tools/lib/serve.ts";
import { stem } from "../../web/runtime/messages.ts";

export interface Program {
  /** It runs after `import reductlab`. */
  code: string;
  /** The libraries that it cannot do without. No others are installed. */
  needs: string[];
}

/** What the peer's empty page holds once the program has run. */
export const STOCK_DONE = "[data-done]";

const PAGE = `<script>new Worker("worker.js", { type: "module" }).onmessage = () =>
  document.documentElement.toggleAttribute("data-done")</script>`;
const SCRIPT = "text/javascript";
const TYPES = { ".html": "text/html", ".js": SCRIPT, ".mjs": SCRIPT, ".wasm": "application/wasm" };

export async function serveStock({ code, needs }: Program): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "stock-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  cpSync(PYODIDE, folder, { recursive: true });
  const wheels = [await buildOwnWheel(), ...(await downloadWheels(pinsIn("browser.txt")))];
  const address = (name: string) => {
    const wheel = wheels.find((path) => stem(basename(path)) === name)!;
    cpSync(wheel, join(folder, basename(wheel)));
    return `new URL("${basename(wheel)}", location).href`;
  };
  const worker = `import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(${address("micropip")});
const wheels = pyodide.toPy([${["reductlab", ...needs].map(address).join()}]);
await pyodide.pyimport("micropip").install.callKwargs(wheels, { deps: false });
pyodide.runPython(${JSON.stringify(`import reductlab\n${code}`)});
postMessage("done");`;
  writeFileSync(join(folder, "worker.js"), worker);
  writeFileSync(join(folder, "index.html"), PAGE);
  return serve(folder, { types: TYPES });
}
