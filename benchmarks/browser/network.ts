// Visits to the workbench over a classroom's network, and then without one.
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { SITE } from "../../tools/lib/paths.ts";
import { serve, type Server } from "../../tools/lib/serve.ts";
import { startCpuClock } from "./cpu.ts";
import { serveStock, STOCK_DONE, type Program } from "./stock.ts";
import { DONE, REDUCT } from "./workbench.ts";

export interface Visit {
  /** The workbench's address. */
  address: string;
  /** The path of a table to open there, as soon as the page lets one. */
  file?: string;
  /** The same work for the peer. */
  peer: Program;
}

/** The seconds until the answer shows. The rest are counted until its steps and diagrams do too. */
type Cost = Record<"answer" | "whole" | "megabytes" | "cpu", number>;

/** Goes to a page, and gives what it holds with the answer, and with all that follows. */
type Route = (page: Page, site: string) => Promise<[answer: string, whole: string]>;

/** The peer takes long, so it gets the better of two rounds. */
const ROUNDS = { own: 3, peer: 2 };
const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const PATIENCE = { timeout: 120_000, polling: 20 };

const toWorkbench =
  ({ address, file }: Visit): Route =>
  async (page, site) => {
    await page.goto(site + address, { waitUntil: "commit" });
    if (file) {
      // The first example's answer is recorded, and must not be taken for the file's.
      await secondsUntil(page, DONE);
      await page.getByTestId("file").setInputFiles(file);
      await secondsUntil(page, "[data-testid=result][data-state=running]");
    }
    return [REDUCT, DONE];
  };

const toStock: Route = async (page, site) => {
  await page.goto(site, { waitUntil: "commit" });
  return [STOCK_DONE, STOCK_DONE];
};

async function secondsUntil(page: Page, selector: string): Promise<number> {
  const seen = (shown: string) => document.querySelector(shown) && performance.now();
  return (await (await page.waitForFunction(seen, selector, PATIENCE)).jsonValue())! / 1000;
}

async function cost(context: BrowserContext, host: Server, route: Route): Promise<Cost> {
  const [sent, cpuClock] = [host.bytesSent, await startCpuClock(context.browser()!)];
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  const shown = await route(page, host.url);
  const [answer, whole] = [await secondsUntil(page, shown[0]), await secondsUntil(page, shown[1])];
  const cpu = await cpuClock();
  await page.close();
  return { answer, whole, megabytes: (host.bytesSent - sent) / 1e6, cpu };
}

/** The round of the median time. */
async function coldCost(browser: Browser, host: Server, route: Route, count: number) {
  const rounds: Cost[] = [];
  while (rounds.length < count) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    rounds.push(await cost(context, host, route));
    await context.close();
  }
  return rounds.toSorted((a, b) => a.answer - b.answer)[(count - 1) >> 1]!;
}

export async function overSlowNetwork(browser: Browser, visits: Visit[]) {
  const host = await serve(SITE);
  // The first visit reads only the home page, and leaves the host with its files gzipped.
  const returning = await browser.newContext();
  const home = await returning.newPage();
  await home.goto(host.url);
  await home.locator("[data-offline]:not(:empty)").waitFor(PATIENCE);
  const saved = host.bytesSent / 1e6;

  const [cold, peer, offline]: [Cost[], Cost[], Cost[]] = [[], [], []];
  for (const visit of visits) {
    cold.push(await coldCost(browser, host, toWorkbench(visit), ROUNDS.own));
    const stock = await serveStock(visit.peer);
    peer.push(await coldCost(browser, stock, toStock, ROUNDS.peer));
    await stock.close();
  }
  await host.close();
  for (const visit of visits) offline.push(await cost(returning, host, toWorkbench(visit)));
  return { saved, cold, peer, offline };
}
