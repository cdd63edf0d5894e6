import { readFileSync } from "node:fs";
import { expect, test, withholdPython } from "./fixtures.ts";
import { openExactly } from "./workbench.ts";

/** Explained in tests/tables/test_shared_marks.py, which holds Python to them. */
const CASES = JSON.parse(
  readFileSync(new URL("../tables/marks.json", import.meta.url), "utf8"),
) as {
  columns: string[][];
  say: string[];
}[];

test("the grid shows marks as Python reads them", async ({ page }) => {
  await withholdPython(page);
  for (const { columns, say } of CASES) {
    const rows = columns[0]!.map((_, row) => [row, ...columns.map((values) => values[row])]);
    const csv = [["U", ...columns.keys()], ...rows].join("\n");
    await openExactly(page, "fca-lattice", csv, say.join());
    const shown = say.map((_, column) =>
      page
        .locator(`.lab-grid td[data-column="${column}"]`)
        .evaluateAll((cells) =>
          cells.map(({ dataset: { mark } }) => (mark ? Number(mark === "true") : "?")).join(""),
        ),
    );
    expect(await Promise.all(shown), csv).toEqual(say);
  }
});
