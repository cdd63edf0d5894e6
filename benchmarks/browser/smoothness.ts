// How soon the workbench redraws, and how long it ever pieces the page.
import type { Browser, Page } from "@playwright/test";
import { DONE, median, reduce, type Row } from "./workbench.ts";

export interface Tables {
  small: string;
  large: string;
}

const ROUNDS = 9;
const CELL = '.lab-grid [data-row="1"][data-column="1"]';

/** Milliseconds from each press on `target` until `watched` has changed and been drawn. */
async function redraws(page: Page, targets: string[], watched: string): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const watcher = await page.evaluateHandle((selector) => {
      let start = 0;
      addEventListener("pointerdown", (event) => (start = event.timeStamp), { once: true });
      const before = document.querySelector(selector)!.textContent;
      const drawn = new Promise<number>((resolve) => {
        const timer = new MutationObserver(() => {
          if (document.querySelector(selector)!.textContent === before) return;
          timer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        timer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { drawn };
    }, watched);
    await page.locator(targets[round % targets.length]!).click();
    times.push(await watcher.evaluate(({ drawn }) => drawn));
    await page.waitForSelector(DONE);
    await page.waitForTimeout(500);
  }
  return `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)} ms)`;
}

async function longestTask(browser: Browser, site: string, csv: string): Promise<string> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const durations: number[] = [];
    Object.assign(window, { durations });
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map((entry) => entry.duration));
    }).observe({ type: "longtask" });
  });
  await reduce(page, site, csv);
  await page.waitForSelector("[data-concept]", { timeout: 120_000 });
  await page.waitForTimeout(1000);
  const longest = await page.evaluate<number>("Math.max(0, ...durations)");
  await page.close();
  return longest ? `${longest.toFixed(0)} ms` : "under 50 ms";
}

export async function smoothness(browser: Browser, site: string, tables: Tables): Promise<Row[]> {
  const page = await browser.newPage();
  await reduce(page, site, tables.small);
  await page.waitForSelector(DONE);
  const buttons = ["Next", "Back"].map((name) => `.rl-stepper >> role=button[name="${name}"]`);
  const rows: Row[] = [
    ["A step, redrawn", await redraws(page, buttons, ".rl-step")],
    ["A toggled cell, redrawn", await redraws(page, [CELL], CELL)],
  ];
  await page.close();
  const longest = await longestTask(browser, site, tables.large);
  return [...rows, ["The longest task on the way to 100,000 reducts", longest]];
}
