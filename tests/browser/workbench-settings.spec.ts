// What was set goes along: from task to task, from a figure, and from work that was saved earlier.
import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, test, withholdPython } from "./fixtures.ts";
import { button, expectReducts, expectState, link, openFile, result } from "./workbench.ts";

const turnTo = (page: Page, task: string) => page.getByLabel("Task").selectOption(task);
const chosen = (page: Page) => page.locator(".lab-task .rl-chip[aria-pressed=true]");
const report = (page: Page) => page.locator("[data-state=done] .rl-report");
const cut = (page: Page) => page.getByLabel("Cut numbers");
const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

test("options and the chosen reduct follow the table from task to task", async ({ page }) => {
  await test.step("an example's options hold under its other tasks", async () => {
    await page.goto("lab.html#example=supply-chain");
    await turnTo(page, "fuzzy-reducts");
    await expect(page.getByLabel("Values are memberships")).toBeChecked();
    await page.goto("lab.html#example=supply-chain&task=fuzzy-model&epsilon=0.1");
    await expect(page.getByLabel("Task")).toHaveValue("fuzzy-model");
    await expect(page.getByLabel("Values are memberships")).toBeChecked();
    await turnTo(page, "fuzzy-reduct");
    await expect(page.locator(".lab-task").getByLabel("ε")).toHaveValue("0.1");
  });

  await test.step("a cut holds in both directions, and in the export of a reduct", async () => {
    await page.goto("lab.html#example=apples");
    await expectReducts(page, ["weight", "sugar"]);
    await cut(page).fill("3");
    await expect(result(page)).toContainText("could be a number of intervals or a cut point");
    await cut(page).fill("width:3");
    await expectReducts(page, ["weight,sugar,bruised"], ",");
    await button(page, "Export").click();
    await page.getByLabel("Columns").selectOption("reduct");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(page.getByRole("dialog"), "CSV"),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toContain('"[136, 176)"');
    await page.keyboard.press("Escape");
    await turnTo(page, "rough-rules");
    await expect(cut(page)).toHaveValue("width:3");
    await cut(page).fill("weight=125; sugar=12.5");
    await expect(report(page)).toContainText("4 certain rules");
    await turnTo(page, "rough-reducts");
    await expect(cut(page)).toHaveValue("weight=125; sugar=12.5");
  });

  await test.step("Check takes the reduct shown, and Rules one that was pressed", async () => {
    await page.goto("lab.html#example=flu");
    await expectReducts(page, ["headache,fever", "aches,fever"], ",");
    await turnTo(page, "rough-rules");
    await expect(report(page)).toContainText("{headache, fever}, a shortest reduct");
    await expect(page.locator(".rl-rule").last()).toContainText(
      "headache = yes ∧ fever = mild → flu = no",
    );
    await turnTo(page, "rough-check");
    await expect(result(page)).toContainText("Choose columns under");
    await turnTo(page, "rough-reducts");
    await expectState(page, "done");
    await turnTo(page, "rough-check");
    await expect(chosen(page)).toHaveText(["headache", "fever"]);
    await turnTo(page, "rough-reducts");
    await page.getByTestId("reduct").last().click();
    for (const task of ["rough-rules", "rough-check"]) {
      await turnTo(page, task);
      await expect(chosen(page)).toHaveText(["aches", "fever"]);
      await expect(report(page)).toContainText("{aches, fever} is a reduct");
    }
  });

  await test.step("a reduct of another kind is let go", async () => {
    await turnTo(page, "rough-reducts");
    await page.getByLabel("Keep").selectOption("distribution");
    await turnTo(page, "rough-core");
    await turnTo(page, "rough-rules");
    await expect(report(page)).toContainText("a shortest reduct");
    await turnTo(page, "rough-check");
    await expect(page.getByLabel("Keep")).toHaveValue("distribution");
  });

  await test.step("Check and Regions have one set of controls", async () => {
    await page.goto("lab.html#example=xie-gao-1");
    await page.getByTestId("reduct").last().click();
    await turnTo(page, "fca-check");
    await expect(chosen(page)).toHaveText(["a", "c", "d"]);
    await expectState(page, "done");
    await expect(button(page, "d")).toHaveCount(1);

    await page.goto("lab.html#example=fuzzy-deliveries&beta=0.9");
    await expect(report(page)).toContainText("0.9");
    await expect(page.locator(".lab-task .lab-field")).toHaveCount(1);
    await page.goto("lab.html#example=fuzzy-deliveries&beta=7");
    await expectState(page, "error");
    await expect(page.locator(".lab-task input")).toHaveValue("7");
  });

  await test.step("each task of version 1 gives the answer that it was saved with", async () => {
    const column = (name: string, values: string, role = "condition") => ({
      name,
      role,
      type: "auto",
      values: [...values],
    });
    const under = (options: object, view = {}) => ({ options, view, step: [] });
    const saved = {
      format: "reductlab-work",
      version: 1,
      title: "Saved",
      task: "fuzzy-reduct",
      settings: {
        "rough-reducts": under({ cut: "3" }, { reduct: 0 }),
        "rough-check": under({ set: ["b"] }),
        "rough-core": under({ cut: "a=9; b=2,4" }),
        "fuzzy-reducts": under({ implication: "godel" }),
      },
      table: {
        names: "U",
        objects: [..."wxyz"],
        columns: [column("a", "1245"), column("b", "1425"), column("d", "nnyy", "decision")],
      },
    };
    await openFile(page, "saved.reductlab.json", JSON.stringify(saved));
    await expect(page.getByLabel("Implication")).toHaveValue("lukasiewicz");
    await turnTo(page, "fuzzy-reducts");
    await expect(page.getByLabel("Implication")).toHaveValue("godel");
    await turnTo(page, "rough-reducts");
    await expect(cut(page)).toHaveValue("at:3");
    await expectReducts(page, ["a"]);
    await turnTo(page, "rough-check");
    await expect(report(page)).toContainText("{b} is a reduct");
    await turnTo(page, "rough-core");
    await expect(cut(page)).toHaveValue("a=at:9; b=2,4");
    await expectState(page, "done");

    // Each of these prices was a class, with no question asked.
    const prices = { ...column("price", "", "decision"), values: ["100", "101", "150", "900"] };
    const table = { ...saved.table, columns: [column("a", "1245"), prices] };
    await openFile(page, "prices.reductlab.json", JSON.stringify({ ...saved, table }));
    await expect(page.locator(".lab-grid")).toContainText("900");
    await expectReducts(page, ["a"]);

    const csv = "U,a,b,d\nw,1,1,n\nx,2,4,n\ny,4,2,y\nz,5,5,y";
    await page.goto(link("task=rough-reducts&decision=d&cut=3", csv));
    await expect(cut(page)).toHaveValue("at:3");
    await expectReducts(page, ["a"]);
  });
});

test("a figure opens in the workbench as it was set", async ({ page }) => {
  await withholdPython(page);
  const open = async (lesson: string, index: number, set: (figure: Locator) => Promise<void>) => {
    await page.goto(`${lesson}.html`);
    const figure = page.locator("figure.rl-figure").nth(index);
    await figure.scrollIntoViewIfNeeded();
    const onward = figure.getByRole("link", { name: "Open in the workbench" });
    const before = (await onward.getAttribute("href"))!;
    await set(figure);
    await expect(figure.getByTestId("result")).toHaveAttribute("data-state", "done");
    await expect(onward).not.toHaveAttribute("href", before);
    await onward.click();
  };

  await open("rough/numbers", 1, (figure) => press(figure, "Equal frequency"));
  await expect(cut(page)).toHaveValue("frequency:3");
  await turnTo(page, "rough-rules");
  await expect(cut(page)).toHaveValue("frequency:3");

  await open("rough/rules", 0, (figure) => press(figure, "headache"));
  await expect(chosen(page)).toHaveText(["fever"]);

  await open("fca/rules", 1, (figure) => figure.getByRole("slider").first().press("ArrowRight"));
  await expect(page.getByLabel("support")).toHaveValue("3");
  await expect(page.getByLabel("confidence")).toHaveValue("0.6");

  await open("fuzzy/inclusion", 0, (figure) => press(figure, "Gödel"));
  await expect(page.getByLabel("Implication")).toHaveValue("godel");
});
