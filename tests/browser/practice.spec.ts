import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, seriousViolations, test } from "./fixtures.ts";

const exercise = (page: Page, number: number) =>
  page.getByRole("group", { name: `Exercise ${number}` });
const press = (within: Locator | Page, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
const card = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });

async function answer(within: Locator, text: string, verdict: string, words = ""): Promise<void> {
  await within.getByRole("textbox").fill(text);
  await within.getByRole("textbox").press("Enter");
  await expect(within.locator(`[data-verdict=${verdict}]`)).toContainText(words);
}

test("a student works through Algorithm 1, and the home page remembers", async ({ page }) => {
  await page.goto("fca/algorithm.html");
  const first = exercise(page, 1);
  await answer(first, "a, e", "unreadable", "Write {a}, {e} for separate sets");
  await answer(first, "{e}, {a}", "wrong", "Object 3 also has all of {a}");
  await expect(first.locator("tr[data-lit] > th")).toHaveText(["3"]);
  await expect(first.locator("thead th[data-lit]")).toHaveText(["a"]);
  await press(first, "Hint");
  await expect(first.getByTestId("hint")).toContainText("Try its subsets");
  await answer(first, "｛ｂ、ａ｝，｛ｅ｝", "right");
  await press(exercise(page, 3), "Solution");
  await expect(exercise(page, 3).getByTestId("solution")).toContainText("The answer: {{c, d}}");

  const figure = page.locator("[data-widget=figure]");
  const step = figure.locator(".rl-step");
  await press(figure, "Let me try");
  await expect(step).toContainText("Find VA");
  await expect(step).not.toContainText("{owl, penguin}");
  await expect(figure.locator("[data-concept]")).toHaveCount(0);
  await answer(step, "∅, {bat, dolphin}, U", "wrong", "{owl, penguin} is picked out by");
  await expect(figure.locator("tr[data-lit] > th")).toHaveText(["owl", "penguin"]);
  await answer(step, "U, {penguin owl}, {}, {bat, dolphin}", "right");
  await expect(step).toContainText("LU(U, T, J)");
  expect(await seriousViolations(page)).toEqual([]);
  await press(step, "Go on");
  await expect(step.getByRole("button", { name: "Work through its parts" })).toBeVisible();
  await expect(step).not.toContainText("milk");
  await press(figure, "Next");
  await expect(figure.locator(".rl-stepper")).toHaveAttribute("data-step", "2.1");
  await expect(step.getByRole("textbox")).toBeEmpty();
  await press(figure, "Let me try");
  await expect(step).toContainText("{eggs, milk}");

  await page.goto("index.html");
  await expect(card(page, "Decision formal contexts")).toContainText(/1 of \d+ exercises solved/);
  await page.getByRole("link", { name: "Go on: Algorithm 1" }).click();
  await expect(first).toContainText("Solved");
  await expect(exercise(page, 3)).not.toContainText("Solved");
  await page.locator("a.rl-symbol[href$='#generators']").first().click();
  await expect(page.locator("tr:has(:target)")).toContainText("minimal sets of conditions");
});

test.describe("on a phone, with storage switched off", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a student taps out answers on rough sets, by double-click", async ({ page, fileUrl }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Storage is off.", "SecurityError");
        },
      }),
    );
    await page.goto(`${fileUrl}rough/all-reducts.html`);
    const reducts = exercise(page, 3);
    const tap = async (keys: string) => {
      for (const name of keys.split(",")) {
        await reducts.getByRole("button", { name, exact: true }).tap();
      }
    };
    await tap("a,b,Next set,a,d,Check");
    await expect(reducts.locator("[data-verdict=wrong]")).toContainText("objects 1 and 3 agree");
    await expect(reducts.locator("tr[data-lit] > th")).toHaveText(["1", "3"]);
    await tap("Undo,c,Next set,c,b,Next set,b,d,Check");
    await expect(reducts.getByRole("textbox")).toHaveValue("{a, b}, {a, c}, {c, b}, {b, d}");
    await expect(reducts).toContainText("Solved");

    const clauses = exercise(page, 2);
    await press(clauses, "Check");
    await expect(clauses.locator("[data-verdict=wrong]")).toContainText("which absorbs it");
    await clauses.getByRole("button", { name: /a\s∨\sb\s∨\sd/ }).tap();
    await press(clauses, "Check");
    await expect(clauses).toContainText("Solved");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a student finds ρ, and runs code that never ends", async ({ page }) => {
  await page.goto("fuzzy/reducts.html#code=print('from a link')");
  const code = page.getByRole("textbox", { name: /Python code/ });
  const [output, playground] = [page.getByRole("log"), page.locator(".rl-playground")];
  await expect(output).toContainText("['c1'] 0.493");
  await expect(code).not.toHaveValue(/from a link/);
  const run = async (text: string) => {
    await code.fill(text);
    await code.press("Control+Enter");
  };

  await run("while True: pass");
  await expect(playground).toHaveAttribute("data-state", "running");
  await answer(exercise(page, 1), "0,5", "wrong", "differ at the objects {2, 3}");
  await answer(exercise(page, 1), "7/29", "right");
  await press(exercise(page, 2), "It is a reduct");
  await expect(exercise(page, 2).locator("[data-verdict=wrong]")).toContainText("can be dropped");
  await press(exercise(page, 2), "It is enough, but not minimal");
  await expect(exercise(page, 2)).toContainText("Solved");

  await press(playground, "Stop");
  await expect(output).toHaveText("Stopped.");
  await run("while True: print('<b>bold</b>')");
  await expect(output).toContainText("stopped after 20,000 characters");
  await expect(output.locator("b")).toHaveCount(0);
  await press(playground, "Reset");
  await run((await code.inputValue()).replace("0.05", "0.23"));
  await expect(output).toContainText("[('c1', 'c2'), ");
});

test("progress saved in the first format is read, and can be forgotten", async ({ page }) => {
  const open = async (stored: string) => {
    await page.evaluate((text) => localStorage.setItem("reductlab.progress.1", text), stored);
    await page.reload();
  };
  await page.goto("index.html");
  for (const broken of ["{", "null", '{"solved": 7, "visited": [null]}']) {
    await open(broken);
    await expect(page.getByRole("link", { name: "Start: Blocks" })).toBeVisible();
  }
  await open(readFileSync(new URL("saved/progress-1.json", import.meta.url), "utf8"));
  const rough = card(page, "Tables of categories");
  await expect(rough).toContainText(/12 lessons, about \d+ minutes.*1 of \d+.*Go on: Blocks/);
  expect(await seriousViolations(page)).toEqual([]);
  page.once("dialog", (dialog) => void dialog.accept());
  await press(page, "Forget my progress");
  await page.reload();
  await expect(rough).toContainText("Start: Blocks");
});

test("a lecturer orders worksheets, is refused, and then gets a page for each", async ({
  page,
}) => {
  await page.goto("worksheets.html");
  await page.getByLabel("Kind of table").selectOption("rough");
  await page.getByLabel("Consistency").selectOption("hu_fails");
  await page.getByLabel("Reducts").fill("11");
  await press(page, "Make worksheets");
  await expect(page.getByRole("alert")).toContainText("No such table exists");
  await page.getByLabel("Reducts").fill("2");
  await page.getByLabel("Students").fill("３");
  await press(page, "Make worksheets");
  const paper = page.frameLocator("iframe");
  await expect(paper.getByRole("heading")).toHaveText([1, 2, 3].map((n) => `Worksheet ${n}`));
  const tables = await paper.getByRole("table").allTextContents();
  expect(new Set(tables).size).toBe(3);

  await press(page, "Answer key");
  await expect(paper.getByRole("heading").first()).toHaveText("Key to worksheet 1");
  expect(await paper.getByRole("table").allTextContents()).toEqual(tables);
  await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    frame.contentWindow!.print = () => (frame.dataset.printed = frame.contentDocument!.title);
  });
  await press(page, "Print");
  await expect(page.locator("iframe")).toHaveAttribute("data-printed", "Answer key");
  const saved = page.waitForEvent("download");
  await press(page, "Save");
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("Key to worksheet 3");

  await page.getByRole("link", { name: "Open the first table in the workbench" }).click();
  await expect(page.getByTestId("reduct")).toHaveCount(2);
  await press(page, "Let me try");
  await expect(page.locator(".rl-step")).toContainText("Group the objects by the label");
  await expect(page.getByTestId("reduct")).toHaveCount(0);
});
