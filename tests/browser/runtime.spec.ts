import type { Page } from "@playwright/test";
import { strToU8 } from "fflate";
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { PYTHON_FILE, SITE } from "../../tools/lib/paths.ts";
import { serve } from "../../tools/lib/serve.ts";
import { CORE, DETECTOR } from "../../web/runtime/messages.ts";
import type * as python from "../../web/runtime/python.ts";
import { expect, test } from "./fixtures.ts";
import { EXAMPLE_1 } from "./workbench.ts";

test.use({ warmPython: false });

declare const reductlab: { shared: { python: typeof python } };
declare const held: { controller: AbortController; end: Promise<string> };

/** A page on which no widget starts Python. */
const PAGE = "manual/hosting.html";
/** What manual/hosting.md says is enough. */
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";

function ask<O extends python.Op>(
  page: Page,
  request: python.Request<O>,
  bytes?: Iterable<number>,
) {
  return page.evaluate(
    ([json, bytes]) =>
      reductlab.shared.python.ask(JSON.parse(json), { bytes: bytes && new Uint8Array(bytes) }),
    [JSON.stringify(request), bytes && [...bytes]] as const,
  ) as Promise<python.ReplyTo<O>>;
}

async function open(page: Page, text: string, decision: string[] = []) {
  return (await ask(page, { op: "tables.open", text, options: { decision } })).table;
}

/** Every value under a key, however deep. */
function valuesOf(key: string, data: unknown): unknown[] {
  const found: unknown[] = [];
  JSON.stringify(data, (name, value: unknown) => (name === key && found.push(value), value));
  return found;
}

async function expectReducts(page: Page): Promise<void> {
  const table = await open(page, EXAMPLE_1, ["f", "g", "h"]);
  const report = await ask(page, { op: "tasks.report", task: "fca-reducts", table });
  expect(valuesOf("attributes", report)).toEqual(
    expect.arrayContaining([
      ["d", "e"],
      ["a", "c", "d"],
    ]),
  );
}

/** Starts a search with 2^40 concepts, and waits for its first progress. */
async function startEndlessJob(page: Page): Promise<void> {
  const range = [...Array(40).keys()];
  const rows = range.map((row) => [`o${row}`, ...range.map((column) => +(row !== column))]);
  const table = await open(page, [["U", ...range.map((at) => `a${at}`)], ...rows].join("\n"));
  await page.evaluate(
    (table) =>
      new Promise((onProgress, reject) => {
        const controller = new AbortController();
        const options = { count: true, limit: 10 ** 13 };
        const request = { op: "tasks.report", task: "fca-lattice", table, options } as const;
        const job = reductlab.shared.python.ask(request, { signal: controller.signal, onProgress });
        job.then(() => reject(new Error("It ended")), reject);
        Object.assign(window, { held: { controller, end: job.catch(({ name }) => name) } });
      }),
    table,
  );
}

const cancelEndlessJob = (page: Page) => page.evaluate(() => (held.controller.abort(), held.end));

test("jobs take turns and can be cancelled, and a stuck or dead worker is replaced", async ({
  page,
}) => {
  await page.goto(PAGE);
  await startEndlessJob(page);
  await expectReducts(page);
  expect(await cancelEndlessJob(page)).toBe("AbortError");
  await expect(open(page, "U,a,a\n1,1,0")).rejects.toThrow(/PythonError/);

  await startEndlessJob(page);
  const stuck = page.workers().at(-1)!;
  const spinning = page.waitForEvent("console");
  await stuck.evaluate("setTimeout(() => { console.log('spinning'); for (;;); })");
  await spinning;
  const other = expectReducts(page);
  expect(await cancelEndlessJob(page)).toBe("AbortError");
  await other;
  const second = page.workers().at(-1)!;
  expect(second).not.toBe(stuck);

  await Promise.all([second.waitForEvent("close"), second.evaluate("setTimeout(() => close())")]);
  await expectReducts(page);
});

test("a request that kills Python fails alone", async ({ page, guard }) => {
  guard.allow(/fatal error|call stack size|RangeError|Stack \(most recent|File "|The cause of/);
  await page.goto(PAGE);
  const ends = await page.evaluate(() => {
    let nested: unknown = [];
    for (let depth = 0; depth < 4000; depth++) nested = [nested];
    const requests = [{ op: "tasks.list", nested }, { op: "tasks.list" }] as const;
    const end = (request: { op: "tasks.list" }) =>
      reductlab.shared.python.ask(request).then(
        () => "answered",
        ({ key }) => key,
      );
    return Promise.all(requests.map(end));
  });
  expect(ends).toEqual(["runtime.crashed", "answered"]);
});

test("a failed download can be tried again, from a strict host with wrong MIME types", async ({
  page,
  guard,
}) => {
  const server = await serve(SITE, {
    base: "/a/b/",
    types: { ".html": "text/html", ".css": "text/css" },
  });
  guard.allowSite(server.url);
  guard.allow(/ERR_FAILED/);
  await page.route(/\.html$/, async (route) => {
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": POLICY };
    await route.fulfill({ body: await (await route.fetch()).body(), headers });
  });
  const wasm = /pyodide\.asm\.wasm/;
  await page.route(wasm, (route) => route.abort());
  await page.goto(server.url + PAGE);
  const answered = expectReducts(page);
  await expect(page.getByRole("alert")).toContainText("Python could not be downloaded");
  expect(await page.evaluate(() => reductlab.shared.python.status.value)).toBe("failed");
  await page.unroute(wasm);
  await page.getByRole("button", { name: "Try again" }).click();
  await answered;
  await expect(page.getByRole("alert")).toBeHidden();
  await server.close();
});

/** Each import is of a module that the start leaves out, and none may seem to be missing. */
const READERS_CODE = `
try:
    import wave
except:
    wave = None
import importlib, numpy.random, reductlab
shuffled = numpy.random.default_rng(0).permutation(3)
print(wave.__name__, importlib.import_module("sched").__name__, sorted(shuffled.tolist()))
print(reductlab.DecisionTable({"a": [0, 1], "d": [0, 1]}).core())
import no_such_module`;

test("by double-click, Python answers and installs what it needs, when it needs it", async ({
  page,
  fileUrl,
}) => {
  const requested: string[] = [];
  page.on("request", (request) => {
    if (PYTHON_FILE.test(request.url())) requested.push(basename(request.url()));
  });
  let seen = 0;
  const newFiles = () =>
    requested
      .slice(seen, (seen = requested.length))
      .map((name) => name.replace(/-.*|\.\w+\.js$/, ""));
  const megabytes = () =>
    requested.reduce((sum, name) => sum + statSync(join(SITE, "assets", name)).size, 0) * 0.75e-6;

  await page.goto(fileUrl + PAGE);
  await expectReducts(page);
  expect(newFiles()).toEqual(["worker.mjs", ...CORE, "reductlab.fca.zip"]);
  // With the workbench's own page, that stays under 5 MB.
  expect(megabytes()).toBeLessThan(4.5);

  const csv = strToU8("对象,头痛,流感\n甲,是,是\n乙,否,否\n");
  const { table } = await ask(page, { op: "tables.open", filename: "a.csv" }, csv);
  expect(newFiles()).toEqual([DETECTOR]);
  const { data } = await ask(page, { op: "tables.write", table, format: "xlsx" });
  const xlsx = Buffer.from(data, "base64");
  const { columns } = await ask(page, { op: "tables.open", filename: "a.xlsx" }, xlsx);
  expect(columns.map(({ name }) => name)).toEqual(["头痛", "流感"]);
  expect(newFiles().filter((name) => /numpy|rest/.test(name))).toEqual([]);

  // Only x tells the classes apart, and finding that out takes NumPy.
  const numbers = await open(page, "U,x,y,d\n1,0.1,0.5,a\n2,0.1,0.7,a\n3,0.9,0.5,b\n4,0.9,0.7,b", [
    "d",
  ]);
  const report = await ask(page, { op: "tasks.report", task: "fuzzy-reduct", table: numbers });
  expect(valuesOf("attributes", report)).toContainEqual(["x"]);
  expect(newFiles()).toEqual(["reductlab.fuzzy.zip", "numpy"]);

  const ran = await ask(page, { op: "playground.run", code: READERS_CODE });
  expect(ran.output).toBe("wave sched [0, 1, 2]\n('a',)\n");
  expect(ran.error).toContain("No module named 'no_such_module'");
});
