import type { Page } from "@playwright/test";
import type * as python from "../../web/runtime/python.ts";
import { expect, test } from "./fixtures.ts";

declare const reductlab: { shared: { python: typeof python } };

async function expectAnswer(page: Page): Promise<void> {
  const tasks = await page.evaluate(() => reductlab.shared.python.ask({ op: "tasks.list" }));
  console.log(tasks, await page.evaluate(() => performance.now()));
  expect(tasks).toBeDefined();
}

test("Python answers under a sub-path", async ({ page }) => {
  await page.goto("index.html");
  await expectAnswer(page);
});

test("Python answers by double-click", async ({ page, fileUrl }) => {
  await page.goto(`${fileUrl}index.html`);
  await expectAnswer(page);
});
