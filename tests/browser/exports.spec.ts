import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, seriousViolations, test } from "./fixtures.ts";
import { button, download, expectState, link, result } from "./workbench.ts";

/** Five independent columns, each twice, and their parity: 32 objects and 32 reducts. */
const TWINS = [
  "U,p0,q0,p1,q1,p2,q2,p3,q3,p4,=q4,d",
  ...Array.from({ length: 32 }, (_, number) => {
    const bits = [...number.toString(2).padStart(5, "0")];
    const parity = bits.filter((bit) => bit === "1").length % 2;
    return [`x${number}`, ...bits.flatMap((bit) => [bit, bit]), parity].join(",");
  }),
].join("\n");

async function exported(page: Page, table: string, format: string): Promise<Buffer> {
  const row = page.locator(".rl-results").getByRole("group", { name: table, exact: true });
  const saving = page.waitForEvent("download");
  await row.getByRole("button", { name: format }).click();
  return readFileSync(await (await saving).path());
}

// One journey, since starting Python costs more than all of its steps.
test("what the screen shortens opens, and is exported whole", async ({ page }) => {
  await page.goto(link("task=fca-reducts&decision=d&keep=lattice&step=5", TWINS));
  await expectState(page, "done");

  await test.step("a list in a step opens", async () => {
    const steps = page.locator(".rl-steps");
    await expect(steps).not.toContainText("{q0, q1, q2, q3, =q4}");
    await steps.getByRole("button", { name: "… 8 more" }).click();
    await expect(steps).toContainText("{q0, q1, q2, q3, =q4}");
  });

  await test.step("the tables of results", async () => {
    await page.getByText("Export the results").click();
    expect(await seriousViolations(page)).toEqual([]);
    const csv = String(await exported(page, "Reducts", "CSV"));
    expect(csv.trim().split("\n")).toHaveLength(33);
    expect(String(await exported(page, "Kinds of attribute", "CSV"))).toContain("\n'=q4,");
    expect(String(await exported(page, "Reducts", "LaTeX"))).toContain("Keep & Lattice");
    const parts = Object.values(unzipSync(await exported(page, "Reducts", "Excel")));
    expect(parts.map((part) => strFromU8(part)).join()).toContain("{q0, q1, q2, q3, =q4}");
  });

  await test.step("the derivation", async () => {
    await button(page, "Print or export").click();
    const markdown = String(await download(page, "Markdown"));
    expect(markdown).toContain("- Keep: Lattice");
    expect(markdown).not.toMatch(/… \d+ more/);
    await page.keyboard.press("Escape");
  });

  await test.step("a cell of a matrix opens", async () => {
    await page.goto(link("task=rough-core&decision=d&method=skowron", TWINS));
    const matrix = page.locator(".rl-matrix").first();
    await expect(matrix).not.toContainText("p2, q2, p3, q3, p4, =q4");
    await matrix.getByRole("button", { name: "+3" }).first().click();
    await expect(matrix).toContainText("p2, q2, p3, q3, p4, =q4");
  });

  await test.step("every lost extent is counted", async () => {
    await page.goto("lab.html#example=vehicles&task=fca-compare");
    await expect(result(page)).toContainText("loses 9:");
    await result(page).getByRole("button", { name: "… 7 more" }).click();
    await expect(result(page).getByRole("button", { name: "… 7 more" })).toHaveCount(0);
  });

  await test.step("a decision can be the conclusion of an implication", async () => {
    await page.goto("lab.html#example=xie-gao-1&task=fca-holds&premise=d");
    const conclusion = page.getByRole("group", { name: "Conclusion" });
    await conclusion.getByRole("button", { name: "g", exact: true }).click();
    await expect(result(page)).toContainText("{d} → {g} holds");
  });
});
