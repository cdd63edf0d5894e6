// What a learner has answered, arranged, edited or solved is neither lost nor changed.
import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, test, withholdPython } from "./fixtures.ts";
import { button, cell, link, packed, result, saved } from "./workbench.ts";

const NUMBERS = "number,even,odd,prime,square\n1,0,1,0,1\n2,1,0,1,0";

async function refute(page: Page, name: string, attribute: string): Promise<void> {
  await button(page, "Give a counter-example").click();
  const form = page.locator("form.rl-counterexample");
  await form.getByLabel("Its name").fill(name);
  await form.getByRole("button", { name: attribute }).click();
  await button(page, "Add it").click();
}

async function centre(element: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

async function drag(node: Locator, across: number): Promise<string> {
  const { mouse } = node.page();
  await node.hover();
  const [x, y] = await centre(node);
  await mouse.down();
  await mouse.move(x + across, y, { steps: 3 });
  await mouse.up();
  return (await node.getAttribute("transform"))!;
}

async function isInFrame(node: Locator): Promise<boolean> {
  const frame = (await node.locator("xpath=ancestor::*[name()='svg']").boundingBox())!;
  const [x] = await centre(node);
  return frame.x < x && x < frame.x + frame.width;
}

test("an exploration records what the expert said, and nothing else", async ({ page }) => {
  await page.goto(link("task=fca-explore", NUMBERS));
  const report = result(page);
  await expect(report).toContainText("Question 1: {square} → {odd}");

  await test.step("a refused counter-example stays refused after an edit", async () => {
    await refute(page, "2", "even");
    await expect(report.getByRole("alert")).toContainText("already an object called “2”");
    await cell(page, 1, -1).click();
    await page.keyboard.type("two\n");
    await expect(report.locator("[data-label]", { hasText: "two" }).first()).toBeVisible();
    await expect(report).toContainText("Question 1: {square} → {odd}");
    await button(page, "Give a counter-example").click();
    await refute(page, "4", "even");
    await expect(report).toContainText("Question 2: {prime} → {even}");
  });

  await test.step("a double click, or a held Enter, answers one question", async () => {
    await button(page, "Accept").hover();
    await page.mouse.down();
    await page.mouse.up();
    await expect(report).toContainText("Question 3");
    await button(page, "Accept").hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await button(page, "Undo the last answer").click();
    await expect(report).toContainText("Question 2");

    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.down("Enter");
    await expect(report).toContainText("Question 3");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await button(page, "Undo the last answer").click();
    await expect(report).toContainText("Question 2");
  });

  await test.step("a new column is asked about", async () => {
    await button(page, "+ Condition").click();
    await expect(report).toContainText("Does “4” have");
    await button(page, "Yes, it has").click();
    await saved(page);
    await page.reload();
    await expect(report.getByRole("row", { name: "4" })).toContainText(/\{even, square, \w+\}/);
  });
});

test("each reduct's diagram keeps its arrangement, also from version 1", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 1200 });
  const work = readFileSync(new URL("saved/arranged-1.reductlab.json", import.meta.url));
  await page.goto(packed(work));
  const node = page.locator("[data-diagram=reduced] [data-concept='0']");
  const choose = async (reduct: number, concepts: number) => {
    await page.getByTestId("reduct").nth(reduct).click();
    await expect(page.locator("[data-diagram=reduced] [data-concept]")).toHaveCount(concepts);
  };
  await expect(node).toHaveAttribute("transform", "translate(100,130)");
  await choose(1, 6);
  const laidOut = await node.getAttribute("transform");
  const second = await drag(node, 30);
  expect(second).not.toBe(laidOut);
  await choose(0, 4);
  await expect(node).toHaveAttribute("transform", "translate(100,130)");
  const first = await drag(node, -30);
  await choose(1, 6);
  await expect(node).toHaveAttribute("transform", second);
  await choose(0, 4);
  await expect(node).toHaveAttribute("transform", first);

  await test.step("a long extent can be read whole", async () => {
    const rows = Array.from({ length: 30 }, (_, at) => `g${at + 1},1,${at % 2}`);
    await page.goto(link("task=fca-lattice", ["U,a,b", ...rows].join("\n")));
    await page.locator("[data-diagram=lattice] [data-concept]").last().click();
    await expect(page.locator("[data-fact=extent]")).toContainText("g24, … 6 more}");
    await button(page, "Show more names").click();
    await expect(page.locator("[data-fact=extent]")).toContainText("g29, g30}");
  });
});

test("a dragged node stays within reach, without Python", async ({ page }) => {
  await withholdPython(page);
  await page.goto("fca/lattice.html");
  const figure = page.locator("[data-diagram]").first();
  const node = figure.locator("[data-concept='0']");
  const laidOut = await node.getAttribute("transform");
  expect(await drag(node, -2000)).not.toBe(laidOut);
  expect(await isInFrame(node)).toBe(true);
  for (let press = 0; press < 20; press++) await node.press("Shift+ArrowLeft");
  await figure.getByRole("button", { name: "Fit the diagram" }).click();
  await expect.poll(() => isInFrame(node)).toBe(true);
});

test("edited code outlasts a reload, and a slip on Reset", async ({ page }) => {
  await withholdPython(page);
  await page.goto("rough/core.html");
  const code = page.getByRole("textbox", { name: /Python code/ });
  const original = await code.inputValue();
  await code.fill("print('mine')");
  await page.reload();
  await expect(code).toHaveValue("print('mine')");
  const playground = page.locator(".rl-playground");
  await expect(playground).toContainText("The output is from before your change.");
  await playground.getByRole("button", { name: "Reset" }).click();
  await button(page, "Bring my code back").click();
  await expect(code).toHaveValue("print('mine')");
  await playground.getByRole("button", { name: "Reset" }).click();
  await page.reload();
  await expect(code).toHaveValue(original);
});

test("version 1's progress, from either language, opens whole in both", async ({ page }) => {
  await withholdPython(page);
  const file = new URL("../native/released-exercises.json", import.meta.url);
  const released = JSON.parse(readFileSync(file, "utf8")) as Record<string, string[][]>;
  const pairs = Object.values(released).flat();
  for (const [from, folder] of ["zh/", ""].entries()) {
    await page.goto(`${folder}index.html`);
    const stored = JSON.stringify({ solved: pairs.map((pair) => pair[from]), visited: [] });
    await page.evaluate((text) => localStorage.setItem("reductlab.progress.1", text), stored);
    await page.reload();
    const bars = page.getByRole("progressbar");
    await expect(bars).toHaveCount(4);
    const counts = await bars.evaluateAll((all: HTMLProgressElement[]) => all.map((b) => b.value));
    expect(counts.reduce((sum, count) => sum + count)).toBe(pairs.length);
    await page.goto(`${folder}rough/core.html`);
    await expect(page.locator(".rl-solved")).toHaveCount(released["rough/core"]!.length);
  }
});
