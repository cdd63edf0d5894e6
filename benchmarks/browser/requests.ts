import type { Browser } from "@playwright/test";
import type * as python from "../../web/runtime/python.ts";

declare const reductlab: { shared: { python: typeof python } };

/** Seconds from the page to the worker and back, and the longest that the progress stood still. */
type Times = [whole: number, pause: number];

/** The best times for each request's report. */
export async function timeRequests(browser: Browser, site: string, requests: object[]) {
  const page = await browser.newPage();
  await page.goto(`${site}manual/limits.html`);
  const all: Times[] = [];
  const loaded = new Set<string>();
  for (const request of requests as python.Request<"tasks.report">[]) {
    const rounds: Times[] = [];
    // A task's first round also loads its modules.
    if (!loaded.has(request.task)) await page.evaluate(timeRequest, JSON.stringify(request));
    loaded.add(request.task);
    while (rounds.length < 3 && rounds.reduce((sum, [whole]) => sum + whole, 0) < 0.6) {
      rounds.push(await page.evaluate(timeRequest, JSON.stringify(request)));
    }
    all.push(rounds.sort(([one], [other]) => one - other)[0]!);
  }
  await page.close();
  return all;
}

async function timeRequest(json: string): Promise<Times> {
  const request = JSON.parse(json) as python.Request<"tasks.report">;
  // An unknown option defeats the worker's cache.
  const options = { ...request.options, round: Math.random() };
  const changes = [performance.now()];
  let shown = "";
  await reductlab.shared.python.ask(
    { ...request, op: "tasks.report", options },
    {
      onProgress({ text, part, found }) {
        const says = [text, part, found].join();
        if (says !== shown) changes.push(performance.now());
        shown = says;
      },
    },
  );
  changes.push(performance.now());
  const pauses = changes.slice(1).map((time, before) => time - changes[before]!);
  return [(changes.at(-1)! - changes[0]!) / 1000, Math.max(...pauses) / 1000];
}
