import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/lib/paths.ts";
import { expect, test } from "./fixtures.ts";
import { button, cell, expectReducts, expectState, openFile, title } from "./workbench.ts";

const saved = (name: string) => readFileSync(join(ROOT, "tests", "tables", "files", name));

test("the files of other programs open, and an unread format is named", async ({ page }) => {
  await page.goto("lab.html#task=rough-reducts");
  await expectState(page, "done");
  for (const kind of ["xls", "ods"]) {
    await openFile(page, `${kind}.${kind}`, saved(`weather.${kind}`));
    await expect(title(page)).toHaveValue(kind, { timeout: 60_000 });
    await expect(cell(page, 1, 1)).toHaveText("1.085");
    await expect(cell(page, 3, 1)).toHaveText("7");
  }

  await openFile(page, "labelled.mat", saved("labelled.mat"));
  await expect(cell(page, -1, 3)).toContainText("Y");
  await expectReducts(page, ["c2"]);

  await openFile(page, "baskets.dat", "1 3 5\n2 3 6\n");
  await button(page, "Baskets of items").click();
  await expect(cell(page, -1, 4)).toContainText("6");

  await openFile(page, "survey.sav", "$FL2@(#) IBM SPSS");
  await expect(page.getByText("The file’s format is SPSS")).toBeVisible();
});
