// The journeys that run in both languages are tagged @zh in the other files.
import type { Page } from "@playwright/test";
import { expect, test, withholdPython } from "./fixtures.ts";
import { englishWords } from "./languages.ts";
import { button, cell, expectReducts, expectState, openFile } from "./workbench.ts";

const switchLanguage = (page: Page) => page.getByTestId("language").click();

test("by double-click, the workbench goes over to Chinese with its table and step", async ({
  page,
  fileUrl,
}) => {
  await page.goto(`${fileUrl}lab.html#example=xie-gao-1&step=2.2`);
  await page.getByLabel("Name of this table").fill("我的表");
  await expectReducts(page, ["de", "acd"]);
  await switchLanguage(page);
  await expect(page.getByLabel("表格名称")).toHaveValue("我的表");
  await expect(page.locator(".rl-stepper")).toHaveAttribute("data-step", "2.2");
  await expectReducts(page, ["de", "acd"]);
  await cell(page, 0, 0).click();
  await expectState(page, "done");
  expect(await englishWords(page)).toEqual([]);

  for (const name of ["新建", "示例", "我的表格", "导出", "打印或导出", "演示"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect.soft(await englishWords(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }

  await openFile(page, "病人.csv", "病人，发热，流感\n甲，高，是\n乙，低，否\n丙，中，否\n");
  await expect(page.getByRole("alert")).toContainText("还没有指定决策属性");
  expect(await englishWords(page)).toEqual([]);
});

test("a lesson keeps its step, and then its edited table, across languages", async ({ page }) => {
  const stepper = page.locator(".rl-stepper");
  const mark = page.locator("[data-widget=figure] td button").first();
  await withholdPython(page);
  await page.goto("fca/algorithm.html");
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(stepper).toHaveAttribute("data-step", "2");
  await switchLanguage(page);
  await expect(page).toHaveURL(/zh\/fca\/algorithm.html$/);
  await expect(stepper).toHaveAttribute("data-step", "2");
  await expect(stepper).toBeInViewport();
  await expect(page.locator("[data-widget=figure]")).toContainText("企鹅");

  const before = await mark.innerText();
  await mark.click();
  await expect(mark).not.toHaveText(before);
  const edited = await page.locator(".rl-figure-table td").allInnerTexts();
  await page.unrouteAll();
  await switchLanguage(page);
  await expect(button(page, "Next")).toBeVisible();
  await expect(stepper).toHaveAttribute("data-step", "2");
  expect(await page.locator(".rl-figure-table td").allInnerTexts()).toEqual(edited);
  await page.locator("[data-widget=figure]").getByRole("button", { name: "Reset" }).click();
  await expect(page.locator(".rl-figure-table")).toContainText("penguin");
});

test("by double-click, a search for a term finds its lesson", async ({ page, fileUrl }) => {
  await page.goto(`${fileUrl}zh/index.html`);
  await expect(page.getByRole("contentinfo")).toContainText("本站文字由 AI 模型撰写");
  await button(page, "搜索").click();
  const lessons = { 约简: /zh\/(fca\/reducts|rough\/core)\./, 正域: /zh\/rough\/dependency\./ };
  for (const [term, lesson] of Object.entries(lessons)) {
    await page.getByRole("searchbox").fill(term);
    await expect(page.getByRole("dialog").getByRole("link").first()).toHaveAttribute(
      "href",
      lesson,
    );
  }
});

test("no line begins with the full stop or comma that follows a formula", async ({ page }) => {
  await page.goto("zh/fca/algorithm.html");
  const stranded = await page.locator(".admonition.definition").evaluateAll(async (boxes) => {
    await document.fonts.ready;
    const found = new Set<string | null>();
    for (const box of boxes) {
      for (let width = 200; width < 400; width += 4) {
        box.style.width = `${width}px`;
        for (const formula of box.querySelectorAll("span.arithmatex")) {
          const after = (formula.closest("a") ?? formula).nextSibling;
          if (!/^[，。]/.test(after?.textContent ?? "")) continue;
          const mark = new Range();
          mark.setStart(after!, 0);
          mark.setEnd(after!, 1);
          const { top } = mark.getBoundingClientRect();
          const end = [...formula.querySelectorAll(".base")].at(-1)!.getBoundingClientRect();
          found.add(top > end.bottom - 2 ? formula.textContent : null);
        }
      }
    }
    return [...found];
  });
  expect(stranded).toEqual([null]);
});
