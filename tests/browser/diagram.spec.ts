import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, seriousViolations, test } from "./fixtures.ts";

async function open(page: Page, link: string, diagram: string): Promise<Locator> {
  await page.goto(`lab.html#${link}`);
  const figure = page.locator(`[data-diagram=${diagram}]`);
  await expect(figure).toBeVisible();
  await figure.scrollIntoViewIfNeeded();
  return figure;
}

const concept = (figure: Locator, extent: string) =>
  figure.getByRole("button", { name: `Extent: ${extent}.` });

async function centre(node: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await node.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function saved(figure: Locator, format: string): Promise<Buffer> {
  const download = figure.page().waitForEvent("download");
  await figure.getByRole("button", { name: format }).click();
  return readFileSync(await (await download).path());
}

test("reading, walking, dragging and exporting a diagram", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 1200 });
  const figure = await open(page, "example=xie-gao-1", "conditions");
  const fact = (name: string) => figure.locator(`[data-fact=${name}] dd`);
  await expect(figure.locator("[data-concept]")).toHaveCount(10);
  await expect(figure.locator("[data-cover]")).toHaveCount(15);
  await expect(figure.locator("[data-concept][data-marked]")).toHaveCount(4);

  await test.step("one extent lights up in all three lattices", async () => {
    await concept(figure, "2, 4").hover();
    await expect(page.locator("[data-concept][data-lit]")).toHaveCount(3);
    await expect(page.locator(".rl-thread path")).toHaveAttribute("d", /Q/);
    await page.locator("[data-diagram=reduced]").evaluate((it) => (it.style.display = "none"));
    await concept(figure, "3, 5").hover();
    await expect(page.locator(".rl-thread path")).toHaveAttribute("d", /^M[^QM]*Q[^QM]*$/);
    await expect(page.getByRole("grid").locator("[data-lit]").first()).toBeVisible();
  });

  await test.step("choosing one concept, then two", async () => {
    await concept(figure, "2, 4").click();
    await expect(fact("intent")).toHaveText("{a, c, e}");
    await expect(figure.locator("[data-concept][data-related]")).toHaveCount(6);
    await concept(figure, "1, 2").click();
    await expect(fact("join")).toHaveText("({1, 2, 4}, {a})");
    await expect(fact("meet")).toHaveText("({2}, {a, b, c, e})");
    expect(await seriousViolations(page)).toEqual([]);
  });

  await test.step("the keyboard follows the covers", async () => {
    for (const key of ["Escape", "End", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
    await expect(concept(figure, "3, 5")).toBeFocused();
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await expect(fact("extent")).toHaveText("{2, 3, 5}");
    await page.keyboard.press("Escape");
    await expect(fact("extent")).toHaveCount(0);
  });

  await test.step("a switched attribute moves nothing", async () => {
    const before = await concept(figure, "1, 2, 4").getAttribute("transform");
    await expect(concept(figure, "1, 2, 4")).toHaveAttribute("data-faded");
    await page.locator(".rl-panels .rl-chip").first().click();
    await expect(concept(figure, "1, 2, 4")).not.toHaveAttribute("data-faded");
    await expect(concept(figure, "1, 2, 4")).toHaveAttribute("transform", before!);
  });

  const node = concept(figure, "3, 5");
  const laidOut = (await node.getAttribute("transform"))!;
  await test.step("dragging keeps the order, and travels in a link", async () => {
    await node.hover();
    const start = await centre(node);
    await page.mouse.down();
    await page.mouse.move(start.x - 30, start.y - 150, { steps: 5 });
    await page.mouse.up();
    const [now, upper] = [await centre(node), await centre(concept(figure, "2, 3, 5"))];
    expect(now.y).toBeLessThan(start.y);
    expect(now.y).toBeGreaterThan(upper.y);
    await expect(node).toHaveAttribute("aria-pressed", "false");
    const dropped = (await node.getAttribute("transform"))!;
    await page.getByRole("button", { name: "Share" }).click();
    const shared = await page.getByLabel("Link", { exact: true }).inputValue();
    await page.keyboard.press("Escape");
    await page.goto("lab.html#example=xie-gao-1");
    await expect(node).toHaveAttribute("transform", laidOut);
    await page.goto(shared);
    await expect(node).toHaveAttribute("transform", dropped);
  });

  await test.step("exports show what the page shows", async () => {
    await figure.getByRole("button", { name: "Labels, downloads and help" }).click();
    const svg = (await saved(figure, "SVG")).toString();
    const [x, y] = (await node.getAttribute("transform"))!.match(/-?[\d.]+/g)!.map(Number);
    expect(svg).toContain(`cx="${Math.floor(x!)}" cy="${Math.floor(y!)}"`);
    const png = await saved(figure, "PNG");
    expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)![1]));
    expect((await saved(figure, "TikZ")).toString()).toContain("(24, \\textit{ace})");
    await figure.getByRole("button", { name: "Reduced labels" }).click();
    await expect(figure.locator("[data-label]")).toHaveCount(9);
    expect((await saved(figure, "DOT")).toString()).toContain('xlabel="d\\n3, 5"');
    await figure.getByRole("button", { name: "Full labels" }).click();
    await figure.getByRole("button", { name: "Undo dragging" }).click();
    await expect(node).toHaveAttribute("transform", laidOut);
  });

  await test.step("the wheel scrolls the page, and zooms only with Ctrl", async () => {
    await page.setViewportSize({ width: 1440, height: 600 });
    const sheet = figure.locator(".rl-sheet");
    await node.hover();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -50);
    await page.keyboard.up("Control");
    await expect(sheet).not.toHaveAttribute("transform", /scale\(1\)/);
    await figure.getByRole("button", { name: "Fit the diagram" }).click();
    await node.hover();
    const before = await centre(node);
    await page.mouse.wheel(0, -60);
    await expect.poll(async () => (await centre(node)).y).toBeGreaterThan(before.y);
    await expect(sheet).toHaveAttribute("transform", /scale\(1\)/);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a large lattice is explored in parts, by touch", async ({ page }) => {
    const names = [...Array(10).keys()];
    const rows = names.map((g) => [`g${g}`, ...names.map((m) => Number(g !== m))]);
    const csv = [["U", ...names.map((m) => `属性${m}`)], ...rows].join("\n");
    const figure = await open(page, `task=fca-lattice&csv=${encodeURIComponent(csv)}`, "lattice");
    await expect(figure.getByTestId("left-out")).toContainText("11 concepts with at least 9");
    const session = await page.context().newCDPSession(page);
    const swipe = async ({ x, y }: { x: number; y: number }, dx: number, dy: number) => {
      for (let step = 0; step <= 6; step++) {
        const touchPoints = [{ x: x + (dx * step) / 6, y: y + (dy * step) / 6 }];
        const type = step ? "touchMove" : "touchStart";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };

    const node = figure.locator("[data-concept='0']");
    await node.tap();
    await figure.getByRole("button", { name: "Show its neighbours" }).tap();
    await expect(figure.getByTestId("left-out")).toContainText("directly above and below");
    await expect(figure.locator("[data-cover]")).toHaveCount(10);

    const top = figure.locator("[data-concept]").last();
    await top.scrollIntoViewIfNeeded();
    const before = await centre(top);
    await swipe(before, 60, 0);
    expect((await centre(top)).x).toBeGreaterThan(before.x + 40);
    await swipe({ x: 40, y: before.y }, 0, 90);
    await expect.poll(async () => (await centre(top)).y).toBeGreaterThan(before.y + 30);
    await expect(figure.locator(".rl-sheet")).toHaveAttribute(
      "transform",
      "translate(0,0) scale(1)",
    );

    await figure.getByRole("button", { name: "Back to the overview" }).click();
    await expect(figure.getByTestId("left-out")).toContainText("at least 9");
  });
});
