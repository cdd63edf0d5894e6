// Typing and pasting as in a spreadsheet. None of it waits for Python, which is withheld.
import type { Page } from "@playwright/test";
import { expect, test, withholdPython } from "./fixtures.ts";
import { button, cell, expectMyTables, expectTable, goToCell } from "./workbench.ts";
import { openExactly, paste, title, typeKeys } from "./workbench.ts";

const ZEROS = "U,a,b,c\n1,0,0,0\n2,0,0,0";
const CROSSES = "U,p,q\n1,X,\n2,,X\n3,X,";
const FOUR = "U,one,two\n1,1,1\n2,1,0\n3,0,1\n4,1,0";

interface Case {
  from: string;
  at?: [row: number, column: number];
  input: string;
  to: string;
  /** The offer that follows, and the table after taking it. */
  offer?: [label: string, table: string];
}

async function check(page: Page, cases: Case[], enter: typeof paste): Promise<void> {
  await withholdPython(page);
  for (const { from, at: [row, column] = [0, 0], input, to, offer } of cases) {
    const name = JSON.stringify(input);
    await test.step(name, async () => {
      await openExactly(page, "fca-lattice", from, name);
      await goToCell(page, row, column);
      await enter(page, input);
      await expectTable(page, to);
      await expect(page.locator(".lab-grid input")).toBeFocused();
      if (!offer) return;
      await button(page, offer[0]).click();
      await expectTable(page, offer[1]);
      await button(page, "Undo").click();
      await expectTable(page, from);
    });
  }
}

test("typing fills the cells that it would in a spreadsheet", async ({ page }) => {
  const cases: Case[] = [
    { from: FOUR, at: [1, 1], input: "1\n0\n", to: "U,one,two\n1,1,1\n2,1,1\n3,0,0\n4,1,0" },
    { from: ZEROS, input: "1\t1\n", to: "U,a,b,c\n1,1,1,0\n2,0,0,0" },
    { from: ZEROS, input: "0.5\t12", to: "U,a,b,c\n1,0.5,12,0\n2,0,0,0" },
    { from: ZEROS, input: " \t\t \n\n1", to: "U,a,b,c\n1,1,0,1\n2,0,0,0\n3,1,0,0" },
    { from: ZEROS, at: [0, 1], input: "2\t3\n4\t5\n", to: "U,a,b,c\n1,0,2,3\n2,0,4,5" },
    { from: ZEROS, input: "2\t3\t4\t\n5\t6\t7\t8", to: "U,a,b,c\n1,2,3,4\n2,5,6,7\n3,8,0,0" },
    {
      from: ZEROS,
      at: [1, -1],
      input: "x\t1\t1\t1\ty\t1",
      to: "U,a,b,c\n1,0,0,0\nx,1,1,1\ny,1,0,0",
    },
    {
      from: CROSSES,
      at: [0, 1],
      input: "√\n",
      to: "U,p,q\n1,X,X\n2,,X\n3,X,",
      offer: ["Make X mean no", "U,p,q\n1,X,√\n2,,X\n3,X,"],
    },
    { from: CROSSES, at: [1, 0], input: "1\t12", to: "U,p,q\n1,X,\n2,X,12\n3,X," },
    { from: FOUR, at: [2, 0], input: "x", to: "U,one,two\n1,1,1\n2,1,0\n3,1,1\n4,1,0" },
    { from: ZEROS, input: "×\t×\t√\n×", to: "U,a,b,c\n1,×,×,√\n2,×,0,0" },
    { from: ZEROS, input: "×\t是\t×\n是\t×", to: "U,a,b,c\n1,×,是,×\n2,是,×,0" },
    { from: "U,a,b\n1,是,×\n2,×,×", input: "no", to: "U,a,b\n1,no,0\n2,0,0" },
  ];
  await check(page, cases, typeKeys);
});

test("Escape and Undo take typing back, and the keyboard can leave the grid", async ({ page }) => {
  const { keyboard } = page;
  const input = page.locator(".lab-grid input");
  await withholdPython(page);
  await openExactly(page, "fca-lattice", ZEROS);
  await input.focus();
  await keyboard.press("Tab");
  await expect(button(page, "+ Object")).toBeFocused();
  await keyboard.press("Shift+Tab");

  await typeKeys(page, "1\t");
  await keyboard.press("Control+z");
  await keyboard.type("oops");
  await keyboard.press("Escape");
  await expectTable(page, ZEROS);
  await keyboard.press("Control+y");
  await keyboard.type("oops");
  await keyboard.press("Control+z");
  await expectTable(page, "U,a,b,c\n1,1,0,0\n2,0,0,0");

  for (const key of ["F2", "5", "Enter", "Shift+Tab", "7", "Shift+Enter"])
    await keyboard.press(key);
  await expectTable(page, "U,a,b,c\n1,1,05,0\n2,7,0,0");
  await expect(cell(page, 0, 0).locator("input")).toBeFocused();
  await expect(input).toHaveAccessibleDescription(/Escape, then Tab/);
  for (const key of ["Escape", "Tab"]) await keyboard.press(key);
  await expect(button(page, "+ Object")).toBeFocused();

  // Without Escape, Tab leaves after the spare row, which then adds no object.
  await goToCell(page, 1, 2);
  await typeKeys(page, "\t\t\t\t");
  await expect(button(page, "+ Object")).toBeFocused();
  await expectTable(page, "U,a,b,c\n1,1,05,0\n2,7,0,0");
});

test("pasted cells land where they would in a spreadsheet", async ({ page }) => {
  const first = (...texts: string[]) =>
    `U,one,two\n1,${texts[0]},1\n2,${texts[1] ?? 1},0\n3,${texts[2] ?? 0},1\n4,${texts[3] ?? 1},0`;
  const cases: Case[] = [
    { from: FOUR, input: "\r\n\r\n×\r\n\r\n", to: first("", "", "×", "") },
    { from: FOUR, input: "\n\n", to: first("", "") },
    {
      from: FOUR,
      input: "Republic of Korea\r\nState of Qatar\r\n",
      to: first("Republic of Korea", "State of Qatar"),
    },
    {
      from: FOUR,
      input: "头痛，发烧\n咳嗽，发烧\n",
      to: first("头痛，发烧", "咳嗽，发烧"),
      offer: ["Divide them into columns", "U,one,two\n1,头痛,发烧\n2,咳嗽,发烧\n3,0,1\n4,1,0"],
    },
    { from: FOUR, input: "1,5\n2,5", to: first("1,5", "2,5") },
    { from: FOUR, input: "1,000,000\n0,5\n2 500", to: first("1,000,000", "0,5", "2 500") },
    {
      from: ZEROS,
      input: "1,0,1\n0,0,1",
      to: "U,a,b,c\n1,1,0,1\n2,0,0,1",
      offer: ["Keep them in one column", "U,a,b,c\n1,1,0,1,0,0\n2,0,0,1,0,0"],
    },
    { from: ZEROS, input: "0 1 1\n1 0 0", to: "U,a,b,c\n1,0,1,1\n2,1,0,0" },
    { from: ZEROS, input: "\tx\r\n\t\r\nx\t\r\n", to: "U,a,b,c\n1,,x,0\n2,,,0\n3,x,," },
    {
      from: ZEROS,
      input: '"two\nlines"\t"big" cat\t"5"" disc"',
      to: 'U,a,b,c\n1,two lines,"big" cat,5" disc\n2,0,0,0',
    },
    { from: ZEROS, input: "sun\thot\nrain\thot", to: "U,a,b,c\n1,sun,hot,0\n2,rain,hot,0" },
    {
      from: ZEROS,
      at: [0, 1],
      input: "age\n21\n35\n",
      to: "U,a,age,c\n1,0,21,0\n2,0,35,0",
      offer: ["Take it as an object", "U,a,b,c\n1,0,age,0\n2,0,21,0\n3,,35,"],
    },
    { from: FOUR, input: "one\ttwo\n0\t0", to: "U,one,two\n1,0,0\n2,1,0\n3,0,1\n4,1,0" },
    { from: CROSSES, at: [2, 0], input: "×\t√", to: "U,p,q\n1,√,\n2,,√\n3,×,√" },
    { from: "U,p,q\n1,√,×\n2,×,×", input: "\r\nX\r\n", to: "U,p,q\n1,,0\n2,X,0" },
  ];
  await check(page, cases, paste);

  await openExactly(page, "fca-lattice", ZEROS);
  await goToCell(page, 0, 0);
  await paste(page, "2\n3");
  await page.keyboard.press("ArrowRight");
  await paste(page, "4\t5\n6\t7");
  await paste(page, "\t".repeat(6000));
  await expect(page.getByText("at most 200,000 objects")).toBeVisible();
  await expectTable(page, "U,a,b,c\n1,2,4,5\n2,3,6,7");
});

test("a block with its header is a whole table, and two such pastes both open", async ({
  page,
}) => {
  await page.goto("lab.html", { waitUntil: "commit" });
  await button(page, "New").click();
  await button(page, "Make a blank table").click();
  await cell(page, 0, 0).click();
  await paste(page, "name\tfur\tfins\r\ncat\t1\t0\r\ncod\t0\t1\r\n");
  await paste(page, "U,wings,legs\nowl,1,1\neel,0,0\n");
  await expectTable(page, "U,wings,legs\nowl,1,1\neel,0,0");
  await expectMyTables(page, ["Pasted table", "Pasted table", "Untitled table"]);
  await title(page).fill("Second");
  await button(page, "My tables").click();
  await page.getByRole("button", { name: /^Pasted table/ }).click();
  await expectTable(page, "name,fur,fins\ncat,1,0\ncod,0,1");
});
