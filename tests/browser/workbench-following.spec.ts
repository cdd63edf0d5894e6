// What is on screen follows the table, the options and the link that led there.
import type { Page } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.ts";
import {
  button,
  cell,
  download,
  expectMyTables,
  expectReducts,
  expectState,
  expectTable,
} from "./workbench.ts";
import { link, openFile, result, title } from "./workbench.ts";

const ROUGH = "U,a,b,c,d\n1,p,0,0,n\n2,q,0,1,y\n3,q,1,0,y\n4,p,1,1,n";

async function rename(page: Page, column: number, name: string): Promise<void> {
  await cell(page, 0, -1).click();
  await cell(page, -1, column).click();
  await page.keyboard.type(`${name}\n`);
}

test("roles, options and views stay true to the table", async ({ page }) => {
  const decisions = page.locator(".lab-grid th[data-role=decision] .lab-cell-text");
  const chips = page.locator(".lab-task .rl-chip");
  const chosen = page.locator(".lab-task .rl-chip[aria-pressed=true]");

  await test.step("a guessed decision is shown as one, except where none is used", async () => {
    await page.goto(link("task=rough-reducts", ROUGH));
    await expectReducts(page, ["a", "bc"]);
    await expect(decisions).toHaveText(["d"]);
    const hidden = (grid: Element) => grid.scrollWidth - grid.clientWidth;
    expect(await page.locator(".lab-grid").evaluate(hidden), "the tag fits its column").toBe(0);
    await button(page, "+ Condition").click();
    await expect(cell(page, -1, 3)).toHaveText("e");
    await expect(decisions).toHaveText(["d"]);
    await button(page, "Undo").click();
    await rename(page, 0, "Class");
    await expect(decisions).toHaveText(["Class"]);
    await expectReducts(page, ["d", "bc"]);
    await button(page, "Undo").click();
    await page.getByLabel("Keep").selectOption("partition");
    await expectReducts(page, ["ab", "ac", "bc", "bd", "cd"]);
    await expect(decisions).toHaveCount(0);
    await button(page, "Export").click();
    await page.getByLabel("Columns").selectOption("reduct");
    expect(String(await download(page, "CSV"))).toMatch(/^\W*U,a,b\r?\n/);
    await page.keyboard.press("Escape");
  });

  await test.step("chosen columns follow a new name, and a lost one can be let go", async () => {
    await page.getByLabel("Task").selectOption("rough-check");
    await expect(chosen).toHaveText(["a", "b"]);
    await page.getByLabel("Keep").selectOption("positive-region");
    await expect(chips).toHaveText(["a", "b", "c"]);
    for (const index of [0, 2]) await chips.nth(index).click();
    // Its first letter is for a moment the name of another column.
    await rename(page, 1, "age");
    await expect(chosen).toHaveText(["age", "c"]);
    await expect(page.locator("[data-state=done] .rl-report")).toContainText("{age, c}");
    await button(page, "Undo").click();
    await expect(chosen).toHaveText(["b", "c"]);
    await button(page, "Delete column").click();
    await expectState(page, "error");
    await chosen.last().click();
    await expectState(page, "done");
  });

  await test.step("the handle alone sets β", async () => {
    await page.getByLabel("Task").selectOption("fuzzy-regions");
    await result(page).getByRole("slider").press("End");
    await expect(result(page)).toContainText("β = 1");
    await expect(page.locator(".lab-task").getByLabel("β")).toHaveCount(0);
  });

  await test.step("messages name controls, and a context can be read as a decision table", async () => {
    await button(page, "Examples").click();
    await page.getByRole("button", { name: /^Xie and Gao’s Example 2/ }).press("Enter");
    await expect(button(page, "Examples")).toBeFocused();
    await expectReducts(page, ["abc", "bce"]);
    await page.getByTestId("reduct").nth(1).click();
    await expectMyTables(page, ["Table from a link"]);
    await openFile(page, "marks.csv", "U,a,b,d\n1,x,,x\n2,,,\n3,x,x,x");
    await expect(page.locator(".lab-columns").getByText("Yes or no")).toHaveCount(3);
    await expect(result(page).getByRole("alert")).toContainText(
      "No column is marked as a decision",
    );
    await button(page, "Use rough sets instead").click();
    await expect(page.locator(".lab-bench")).toBeFocused();
    await button(page, "Write 0 in the empty cells").click();
    await expectTable(page, "U,a,b,d\n1,x,0,x\n2,0,0,0\n3,x,x,x");
    await expectReducts(page, ["a"]);
  });

  await test.step("wide names break no heading, and stay on a phone's screen", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const names = "U,BEACH,是否有腹部疼痛,是否持续发高烧,d";
    await page.goto(link("task=rough-reducts", `${names}\n1,0,0,0,n\n2,1,1,1,y\n3,1,1,1,y`));
    await expectReducts(page, ["BEACH", "是否有腹部疼痛", "是否持续发高烧"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const heading = await cell(page, -1, 0).locator(".lab-cell-text").boundingBox();
    expect(heading!.height).toBeLessThan(24);
  });
});

test("by double-click, a lesson's links open the workbench where the reader was", async ({
  page,
  fileUrl,
}) => {
  await page.goto(`${fileUrl}fca/example-1.html`);
  const figure = page.locator("figure.rl-figure", { hasText: "The same five steps" });
  const workbench = figure.getByText("Open in the workbench");
  await figure.getByRole("button", { name: "Next", exact: true }).click();
  await expect(workbench).toHaveAttribute("href", /step=2&/);
  await figure.getByRole("button", { name: "Link to this step" }).click();
  const iframe = await page.getByLabel("Code for your own page").inputValue();
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 360, height: 640 });
  await workbench.click();
  await expectReducts(page, ["de", "acd"]);
  await expect(page.locator(".rl-step-heading")).toBeInViewport();
  await expect(title(page)).toHaveValue(/^Example 1/);
  await expect(page.getByLabel("Limit")).toHaveCSS("border-top-width", "1px");

  const course = test.info().outputPath("course.html");
  writeFileSync(course, iframe);
  await page.goto(pathToFileURL(course).href);
  await expect(page.frameLocator("iframe").locator(".rl-step")).toContainText(
    "min({3, 5}) = {{d}}",
  );
});
