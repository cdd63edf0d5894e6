// What a first visit costs.
import type { Browser, Page } from "@playwright/test";
import { PYTHON_FILE } from "../../tools/lib/paths.ts";
import { serveStock, STOCK_DONE } from "./stock.ts";
import { median, reduce, type Row } from "./workbench.ts";

const ROUNDS = 5;

async function cold(browser: Browser, visit: (page: Page) => Promise<unknown>): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await visit(page);
  const seconds = (await page.evaluate(() => performance.now())) / 1000;
  await page.close();
  return seconds;
}

async function firstResult(browser: Browser, site: string, csv: string): Promise<Row> {
  const code = `table = reductlab.parse_table(${JSON.stringify(csv)}, context=True)
reductlab.DecisionContext(table, "d1,d2").reducts()`;
  const stock = await serveStock({ code, needs: [] });
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await cold(browser, (page) => reduce(page, site, csv)));
    theirs.push(
      await cold(browser, async (page) => {
        await page.goto(stock.url);
        await page.waitForFunction((shown) => document.querySelector(shown), STOCK_DONE);
      }),
    );
  }
  await stock.close();
  const [own, usual] = [median(ours), median(theirs)];
  const ratio = (usual / own).toFixed(1);
  const text = `${own.toFixed(2)} s; a stock worker ${usual.toFixed(2)} s; ${ratio} times sooner`;
  return ["First result on the user's own table, cold", text];
}

async function firstStep(browser: Browser, site: string): Promise<Row> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route(PYTHON_FILE, () => {});
  await page.goto(`${site}fca/algorithm.html`);
  const stepper = page.locator(".rl-stepper").first();
  await stepper.getByRole("button", { name: "Next" }).click();
  await stepper.and(page.locator("[data-step='1']")).waitFor();
  const bytes = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[]).reduce(
      (sum, entry) => sum + (entry.transferSize ?? 0),
      0,
    ),
  );
  await page.close();
  return ["A lesson's first step, without Python", `${Math.round(bytes / 1000)} KB, gzipped`];
}

export async function starts(browser: Browser, site: string, csv: string): Promise<Row[]> {
  return [await firstStep(browser, site), await firstResult(browser, site, csv)];
}
