// Random edits, pastes, undos and reloads in two tabs, against a model that shares no code with the
// page. REDUCTLAB_SEEDS=50 runs that many seeds.
import type { Page } from "@playwright/test";
import { createHash } from "node:crypto";
import { expect, test, withholdPython } from "./fixtures.ts";
import { button, expectTable, goToCell, openExactly, paste } from "./workbench.ts";
import { saved, setHidden, title, typeKeys } from "./workbench.ts";

const SEEDS = Number(process.env.REDUCTLAB_SEEDS ?? 1);
/** This one has a clash, a reload, a skipped undo, and undos across the other tab's edits. */
const FIRST_SEED = 3;
const STEPS = 40;
const WIDTH = 3;
/** More rows than this would scroll, and not all be drawn. */
const MOST_ROWS = 9;

type Rows = string[][];
type Edit = [before: Rows, after: Rows];
interface Tab {
  page: Page;
  undo: Edit[];
  redo: Edit[];
}

const asCsv = (rows: Rows) =>
  ["U,a,b,c", ...rows.map((row, at) => [at + 1, ...row].join())].join("\n");

function overwritten(rows: Rows, top: number, left: number, block: Rows): Rows {
  return Array.from({ length: Math.max(rows.length, top + block.length) }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => block[y - top]?.[x - left] ?? rows[y]?.[x] ?? ""),
  );
}

/** An edit is taken back only where no cell of it has been changed since. Other cells stay. */
function takenBack([before, after]: Edit, now: Rows): Rows | null {
  const resized = before.length !== after.length;
  if (resized && now.length !== after.length) return null;
  const result = Array.from({ length: resized ? before.length : now.length }, (_, y) => [
    ...(now[y] ?? []),
  ]);
  for (let y = 0; y < Math.max(before.length, after.length); y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [old, written] = [before[y]?.[x], after[y]?.[x]];
      if (old === written) continue;
      if (now[y]?.[x] !== written) return null;
      if (old !== undefined) result[y]![x] = old;
    }
  }
  return result;
}

class Session {
  rows: Rows = overwritten([], 2, 0, [[]]);
  /** What was typed in a tab that had fallen behind. */
  readonly copies: Rows[] = [];
  private draws = 0;

  constructor(private readonly seed: number) {}

  below(limit: number): number {
    const digest = createHash("sha256").update(`${this.seed} ${this.draws++}`).digest();
    return digest.readUInt32BE() % limit;
  }

  /** Each value is new, so that none can stand in for a lost one. */
  private value = () => `v${this.draws++}`;

  private async aim({ page }: Tab, height: number): Promise<[number, number]> {
    const top = this.below(Math.min(this.rows.length + 1, MOST_ROWS - height + 1));
    const left = this.below(WIDTH);
    await goToCell(page, top, left);
    return [top, left];
  }

  private record(tab: Tab, after: Rows): void {
    tab.undo.push([this.rows, after]);
    tab.redo = [];
    this.rows = after;
  }

  async type(tab: Tab): Promise<void> {
    const [top, left] = await this.aim(tab, 2);
    for (const row of this.below(2) ? [top] : [top, top + 1]) {
      const text = this.value();
      await typeKeys(tab.page, `${text}\n`);
      this.record(tab, overwritten(this.rows, row, left, [[text]]));
    }
  }

  async escape(tab: Tab): Promise<void> {
    await this.aim(tab, 1);
    await tab.page.keyboard.type("oops");
    await tab.page.keyboard.press("Escape");
  }

  async paste(tab: Tab): Promise<void> {
    const height = 1 + this.below(3);
    const [top, left] = await this.aim(tab, height);
    const width = 1 + this.below(WIDTH - left);
    // Numbers, so that no first row looks like headings.
    const block = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => (this.below(3) ? `7${this.draws}` : "")),
    );
    await paste(tab.page, block.map((row) => `${row.join("\t")}\r\n`).join(""));
    this.record(tab, overwritten(this.rows, top, left, block));
  }

  async travel(tab: Tab, label: "Undo" | "Redo"): Promise<void> {
    const [from, to] = label === "Undo" ? [tab.undo, tab.redo] : [tab.redo, tab.undo];
    const edit = from.pop();
    if (!edit) return expect(button(tab.page, label)).toBeDisabled();
    await button(tab.page, label).click();
    const rows = takenBack(edit, this.rows);
    if (!rows) return expect(tab.page.getByText("this step was skipped")).toBeVisible();
    to.push([this.rows, rows]);
    this.rows = rows;
  }

  async reload(tab: Tab): Promise<void> {
    await tab.page.reload({ waitUntil: "commit" });
    [tab.undo, tab.redo] = [[], []];
  }

  /** The tab misses an edit of the other, and makes its own. Then it goes back to the shared table. */
  async clash(tab: Tab, other: Tab): Promise<void> {
    const text = this.value();
    this.copies.push(overwritten(this.rows, 0, 0, [[text]]));
    await setHidden(tab.page, true);
    await this.type(other);
    await saved(other.page);
    await goToCell(tab.page, 0, 0);
    await typeKeys(tab.page, text);
    await expect(title(tab.page)).toHaveValue("Mine (copy)");
    await button(tab.page, "My tables").click();
    await tab.page.getByRole("button", { name: /^Mine \d/ }).click();
    await expect(title(tab.page)).toHaveValue("Mine");
    await saved(tab.page);
    await this.reload(tab);
  }
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test(`two tabs lose nothing, seed ${seed}`, async ({ page, context }) => {
    const session = new Session(seed);
    const pages = [page, await context.newPage()];
    for (const each of pages) await withholdPython(each);
    await openExactly(page, "rough-reducts", asCsv(session.rows));
    await saved(page);
    await pages[1]!.goto("lab.html", { waitUntil: "commit" });
    await saved(pages[1]!);
    const tabs = pages.map((each): Tab => ({ page: each, undo: [], redo: [] }));

    for (let step = 0; step < STEPS; step++) {
      const which = session.below(2);
      const [tab, other] = [tabs[which]!, tabs[1 - which]!];
      const roll = session.below(20);
      if (roll < 4) await session.type(tab);
      else if (roll < 8) await session.paste(tab);
      else if (roll < 14) await session.travel(tab, "Undo");
      else if (roll < 17) await session.travel(other.redo.length ? other : tab, "Redo");
      else if (roll < 18) await session.escape(tab);
      else if (roll < 19) await session.reload(tab);
      else await session.clash(tab, other);
      for (const each of [tab.page, other.page]) {
        await saved(each);
        await expectTable(each, asCsv(session.rows));
      }
    }

    // Storage alone gives back every table. Opening the least recent one moves it to the top.
    await pages[1]!.close();
    await page.reload({ waitUntil: "commit" });
    for (const rows of [...session.copies, session.rows]) {
      await button(page, "My tables").click();
      await expect(page.locator(".lab-entry")).toHaveCount(session.copies.length + 1);
      await page.locator(".lab-entry strong").last().click();
      await expectTable(page, asCsv(rows));
    }
  });
}
