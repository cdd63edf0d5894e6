// Each way in which Python's start can fail ends in its own message, with a button to try again.
import { chromium, type Page, type Route } from "@playwright/test";
import { payloadScript } from "../../tools/build/python-files.ts";
import { xz } from "../../tools/build/xz.ts";
import { launchOptions } from "../../tools/lib/chromium.ts";
import type { Cause } from "../../web/runtime/causes.ts";
import type * as python from "../../web/runtime/python.ts";
import { expect, seriousViolations, test, withholdPython } from "./fixtures.ts";
import { IN_BOTH, t } from "./languages.ts";
import { button, expectReducts, link } from "./workbench.ts";

test.use({ warmPython: false });

declare const reductlab: { shared: { python: typeof python } };

/** A page on which no widget starts Python. */
const PAGE = "manual/hosting.html";
/** Not the first example, whose answer is recorded and needs no Python. */
const OWN_TABLE = link("task=fca-reducts&decision=d", "U,a,b,d\nx,1,0,1\ny,0,1,0");
const [WASM, GLUE, STDLIB] = [/pyodide\.asm\.wasm/, /pyodide\.asm\.mjs/, /python_stdlib/];
const WORKER = /worker\.mjs/;

type Handler = (route: Route) => Promise<void>;

const sends =
  (content: string): Handler =>
  (route) =>
    route.fulfill({ body: payloadScript(Buffer.from(content)) });

const sendsPacked =
  (content: string): Handler =>
  async (route) =>
    route.fulfill({ body: payloadScript(await xz(content)) });

const withPolicy =
  (policy: string): Handler =>
  async (route) => {
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": policy };
    await route.fulfill({ body: await (await route.fetch()).body(), headers });
  };

async function askSomething(page: Page, address = PAGE): Promise<void> {
  await page.goto(address);
  await page.evaluate(() => void reductlab.shared.python.ask({ op: "tasks.list" }));
}

async function expectNotice(page: Page, cause: Cause): Promise<void> {
  const notice = page.getByRole("alert");
  await expect(notice).toContainText(t(`runtime.cause.${cause}`));
  await expect(notice.getByRole("button")).toHaveText(t("runtime.retry"));
}

const FAULTS: [string, RegExp, Handler, Cause][] = [
  ["no connection", WASM, (route) => route.abort(), "connection"],
  ["a failing host", WORKER, (route) => route.fulfill({ status: 503 }), "connection"],
  ["a file that is gone", GLUE, (route) => route.fulfill({ status: 404 }), "missing"],
  ["a page in place of a file", WASM, (route) => route.fulfill({ body: "<p>Log in" }), "damaged"],
  ["a damaged library", STDLIB, sends("not compressed"), "damaged"],
  ["WebAssembly that does not compile", WASM, sendsPacked("\0asm\x09\0\0\0"), "compile"],
  [
    "a policy against WebAssembly",
    /\.html/,
    withPolicy("script-src 'self' 'unsafe-inline' data:"),
    "compile",
  ],
  ["a policy against the worker", /\.html/, withPolicy("worker-src 'self'"), "no_worker"],
  ["a Pyodide that does not parse", GLUE, sendsPacked("a ?!? b"), "old"],
  ["a Pyodide that throws", GLUE, sendsPacked("export default () => null.start"), "unknown"],
];

test("a start that fails names its cause", async ({ page, guard }) => {
  guard.allow(/Failed to load resource|Content Security Policy|standard library|python_stdlib/);
  for (const [name, files, handler, cause] of FAULTS) {
    await test.step(name, async () => {
      await page.route(files, handler);
      await askSomething(page);
      await expectNotice(page, cause);
      await page.unroute(files);
    });
  }
});

const SETTINGS: [string, string, Cause][] = [
  ["too little memory", "--wasm-max-mem-pages=16", "memory"],
  ["WebAssembly switched off", "--jitless", "no_wasm"],
];

for (const [name, flag, cause] of SETTINGS) {
  test(`a browser with ${name} says so`, async ({ siteUrl }) => {
    const { args = [], ...options } = launchOptions();
    const browser = await chromium.launch({ ...options, args: [...args, `--js-flags=${flag}`] });
    try {
      const page = await browser.newPage();
      await page.goto(siteUrl + OWN_TABLE);
      await expectNotice(page, cause);
    } finally {
      await browser.close();
    }
  });
}

test(
  "a slow start counts megabytes, and gets over a stall, damage and a silent worker",
  IN_BOTH,
  async ({ page }) => {
    await page.clock.install();
    await page.route(STDLIB, () => {});
    await page.goto(OWN_TABLE);
    const megabytes = async () =>
      (await page.locator(".rl-waiting > span").first().innerText()).match(/[\d.]+(?=.* MB)/g);
    // The WebAssembly has come, and what follows it, which is between 1 and 2.5 MB, has not.
    const lacking = async () => (await megabytes())?.map(Number).reduce((done, all) => all - done);
    await expect.poll(lacking).toBeLessThan(2.5);
    expect(await lacking()).toBeGreaterThan(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(async () => {
      await page.clock.fastForward("01:01");
      await expect(page.getByRole("alert")).toBeVisible({ timeout: 500 });
    }).toPass();
    await expectNotice(page, "stalled");
    expect(await seriousViolations(page)).toEqual([]);

    await page.route(STDLIB, sends("not compressed"));
    await button(page, t("runtime.retry")).click();
    await expectNotice(page, "damaged");

    // A damaged file is fetched again, and so are the others.
    await page.unrouteAll();
    await page.route(WORKER, sends("// Killed by the system."));
    const starting = page.waitForEvent("worker");
    await button(page, t("runtime.retry")).click();
    await starting;
    await expect(page.locator(".rl-waiting > span").first()).toHaveText(t("runtime.starting"));
    await page.clock.fastForward("00:21");
    await expectNotice(page, "slow");
    const clock = page.getByRole("timer");
    await expect(clock).not.toHaveText(await clock.innerText());
  },
);

test("after damage, trying again gives the answer, even in a dialog", async ({ page }) => {
  await page.route(WASM, sends("not compressed"));
  await page.goto("lab.html#example=xie-gao-1");
  await button(page, "Print or export").click();
  const notice = page.getByRole("dialog").getByRole("alert");
  await page.getByRole("dialog").getByRole("button", { name: "LaTeX" }).click();
  await expect(notice).toContainText(t("runtime.cause.damaged"));
  await page.unroute(WASM);
  await Promise.all([page.waitForEvent("download"), notice.getByRole("button").click()]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Python starts where the page may run its own files but not fetch them", async ({
  page,
  guard,
}) => {
  guard.allow(/Content Security Policy/);
  await page.route(/\.html/, withPolicy("connect-src 'none'"));
  await page.goto(OWN_TABLE);
  await expectReducts(page, ["a"]);
});

test("a folder that was not unpacked whole says so", async ({ page, guard, fileUrl }) => {
  guard.allow(/Failed to load resource/);
  await page.route(WASM, (route) => route.abort());
  await askSomething(page, fileUrl + PAGE);
  await expectNotice(page, "missing");
});

test(
  "a page whose scripts cannot run says why",
  IN_BOTH,
  async ({ page, guard, browser, baseURL }) => {
    guard.allow(/Failed to load resource|^Page error/);
    await page.route(/widget-lab.*\.js/, (route) => route.abort());
    await page.goto("lab.html");
    await expect(page.getByRole("alert")).toContainText(t("runtime.page.missing"));
    await page.unrouteAll();
    await withholdPython(page);
    await button(page, t("runtime.retry")).click();
    await expect(page.getByTestId("reduct")).toHaveCount(2);
    await expect(page.getByRole("alert")).toHaveCount(0);

    await page.route(/assets\/main.*\.js/, (route) => route.fulfill({ body: "a ?!? b" }));
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(t("runtime.page.missing"));
    await page.addInitScript("delete window.DecompressionStream");
    await page.reload();
    await expectNotice(page, "old");

    const scriptless = await browser.newPage({ javaScriptEnabled: false, baseURL });
    await scriptless.goto("lab.html");
    await expect(scriptless.locator("noscript p")).toHaveText(t("runtime.page.no_script"));
    await expect(scriptless.locator("noscript p")).toBeVisible();
    await scriptless.close();
  },
);
