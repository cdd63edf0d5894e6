import type { Browser } from "@playwright/test";
import type * as python from "../../web/runtime/python.ts";

declare const reductlab: { shared: { python: typeof python } };

/** The best seconds for each request's report, from the page to the worker and back. */
export async function timeRequests(browser: Browser, site: string, requests: object[]) {
  const page = await browser.newPage();
  await page.goto(`${site}manual/limits.html`);
  const seconds: number[] = [];
  for (const request of requests) {
    const best = await page.evaluate(async (json) => {
      const request = JSON.parse(json) as python.Request<"tasks.report">;
      const times: number[] = [];
      // The first round also loads the modules. An unknown option defeats the worker's cache.
      for (let round = 0; round < 4 && !(times[1]! > 1000); round++) {
        const options = { ...request.options, round: Math.random() };
        const start = performance.now();
        await reductlab.shared.python.ask({ ...request, op: "tasks.report", options });
        times.push(performance.now() - start);
      }
      return Math.min(...times);
    }, JSON.stringify(request));
    seconds.push(best / 1000);
  }
  await page.close();
  return seconds;
}
