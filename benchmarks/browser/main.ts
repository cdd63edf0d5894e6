// Reads a plan from the Python side, measures it in Chromium, and prints JSON.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { launchOptions } from "../../tools/lib/chromium.ts";
import { SITE } from "../../tools/lib/paths.ts";
import { serve } from "../../tools/lib/serve.ts";
import { timeMarking, type ClassFiles } from "./marking.ts";
import { overSlowNetwork, type Visit } from "./network.ts";
import { timeRequests } from "./requests.ts";
import { smoothness, type Tables } from "./smoothness.ts";
import { starts } from "./starts.ts";

type Plan =
  { requests: object[] } | { tables: Tables } | { visits: Visit[] } | { marking: ClassFiles };

const [browser, site] = await Promise.all([chromium.launch(launchOptions()), serve(SITE)]);

async function measure(plan: Plan): Promise<unknown> {
  if ("requests" in plan) return timeRequests(browser, site.url, plan.requests);
  if ("visits" in plan) return overSlowNetwork(browser, plan.visits);
  if ("marking" in plan) return timeMarking(browser, site.url, plan.marking);
  return [
    ...(await starts(browser, site.url, plan.tables.small)),
    ...(await smoothness(browser, site.url, plan.tables)),
  ];
}

try {
  const plan = JSON.parse(readFileSync(process.argv[2]!, "utf8")) as Plan;
  console.log(JSON.stringify(await measure(plan)));
} finally {
  await Promise.all([browser.close(), site.close()]);
}
