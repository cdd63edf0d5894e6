import { expect, test } from "./fixtures.ts";
import { button, expectState, openFile, result } from "./workbench.ts";

test("a search on a wide table shows what it has, and Stop keeps that", async ({ page }) => {
  let seed = 1;
  const value = () => "xyz"[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * 3)];
  const columns = Array.from({ length: 50 }, (_, column) => `a${column}`);
  const rows = Array.from({ length: 600 }, () => columns.map(value).join());
  await page.goto("lab.html#task=rough-reducts");
  await expectState(page, "done");
  await openFile(page, "wide.csv", [columns.join(), ...rows].join("\n"));
  await expect(result(page)).toContainText(/reducts so far, such as \{a/);
  await expect(result(page).getByRole("listitem")).toHaveCount(99);
  await button(page, "Stop and keep").click();
  await expectState(page, "done");
  await expect(result(page)).toContainText("The search was stopped");
  await expect(result(page).getByTestId("reduct").first()).toBeVisible();
  await button(page, "Run again").click();
  await expect(button(page, "Stop and keep")).toBeVisible();
});
