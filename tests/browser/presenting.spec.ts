import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { sampled } from "../../tools/lib/thorough.ts";
import { expect, seriousViolations, test } from "./fixtures.ts";
import { folder, IN_BOTH, pick, t } from "./languages.ts";

test.use({ viewport: { width: 1024, height: 768 } });

const PAPERS_EXAMPLES = ["xie-gao-1", "xie-gao-2", "lu-li", "lu-li&method=hu", "supply-chain"];

test(
  "a lecturer goes through Example 1 by clicker, and a student opens the step's link",
  IN_BOTH,
  async ({ page, browser, fileUrl, siteUrl, guard }) => {
    await page.goto(`${fileUrl}${folder()}manual/teaching.html`);
    const present = page.getByRole("button", { name: t("present.present"), exact: true });
    await present.click();
    const stage = page.getByRole("dialog", { name: t("present.projector") });
    const [heading, text] = [stage.locator(".rl-step-heading"), stage.locator(".rl-slide-text")];
    const press = async (key: string, title: RegExp) => {
      await page.keyboard.press(key);
      await expect(heading).toHaveText(title);
    };

    await page.keyboard.press("h");
    await press("PageDown", pick(/^1 Compute VA/, /^1 计算 VA/));
    await expect(text).toHaveText(t("present.reveal"), { useInnerText: true });
    await expect(stage.getByRole("table")).toBeVisible();
    await expect(stage.locator("[data-concept]")).toHaveCount(10);
    await expect(stage.locator("[data-concept][data-marked]")).toHaveCount(0);
    await page.keyboard.press("PageDown");
    await expect(text).toContainText("{∅, {2, 4}, {3, 5}, U}", { useInnerText: true });
    await expect(stage.locator("[data-concept][data-marked]")).toHaveCount(4);
    for (const part of [stage.getByRole("table"), stage.getByRole("figure")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await seriousViolations(page)).toEqual([]);
    await page.keyboard.press("h");

    await press("Space", pick(/^2 Compute min/, /^2 对每个外延计算/));
    await press("ArrowRight", pick(/^3 Build/, /^3 构造/));
    await press("ArrowDown", pick(/^4 Bring/, /^4 把/));
    await press("PageDown", pick(/^5 Read/, /^5 写出/));
    await expect(text).toContainText("{d, e}, {a, c, d}");
    await press("PageUp", /^4 /);
    await press("ArrowLeft", /^3 /);
    await press("ArrowUp", /^2 /);
    await stage.getByRole("button", { name: t("stepper.into") }).click();
    await expect(heading).toHaveText(/^2\.1 /);
    await press("Space", /^2\.2 \S+ min\(\{2, 4\}\)/);

    await page.keyboard.press("l");
    const sheet = page.getByRole("dialog", { name: t("present.link") });
    await expect(sheet).toContainText(t("present.private"));
    await sheet.getByLabel(t("present.address")).fill("not an address");
    await expect(sheet.getByRole("alert")).toBeVisible();
    await expect(sheet.getByRole("img")).toHaveCount(0);
    await sheet.getByLabel(t("present.address")).fill(`${siteUrl}index.html`);
    await expect(sheet.getByRole("img", { name: t("present.qr") })).toBeInViewport({ ratio: 1 });
    const link = await sheet.getByLabel(t("present.link_field"), { exact: true }).inputValue();
    const iframe = await sheet.getByLabel(t("present.embed")).inputValue();
    expect(link).toContain(
      `${siteUrl}${folder()}lab.html#task=fca-reducts&decision=f,g,h&step=2.2&csv=`,
    );
    await sheet.getByRole("button", { name: t("present.close") }).click();
    await press("PageDown", /^2\.3 /);
    await page.keyboard.press("Escape");
    await expect(stage).toHaveCount(0);
    await expect(present).toBeFocused();
    await expect(page.locator(".rl-stepper")).toHaveAttribute("data-step", "2.3");

    await page.evaluate(() => (window.print = () => {}));
    await page.getByRole("button", { name: t("present.export") }).click();
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "LaTeX" }).click(),
    ]);
    expect(readFileSync(await saved.path(), "utf8")).toContain(String.raw`\subsection*{2.3\quad`);
    await page.getByRole("button", { name: t("present.depth.main") }).click();
    await page.getByRole("button", { name: t("present.print"), exact: true }).click();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".rl-print .rl-step-number")).toHaveText(["1", "2", "3", "4", "5"]);
    await expect(page.locator(".rl-print table")).toBeVisible();
    await expect(page.locator("h1")).toBeHidden();

    const phone = await browser.newContext({
      viewport: { width: 360, height: 740 },
      hasTouch: true,
    });
    guard.watch(phone);
    const student = await phone.newPage();
    await student.goto(link);
    await expect(student.locator(".rl-step")).toContainText("min({2, 4}) = {{e}, {a, c}}");

    await student.route(`${siteUrl}course.html`, (route) =>
      route.fulfill({ contentType: "text/html", body: iframe }),
    );
    await student.goto(`${siteUrl}course.html`);
    const embedded = student.frameLocator("iframe");
    await embedded.getByRole("button", { name: t("stepper.next"), exact: true }).tap();
    await expect(embedded.locator(".rl-stepper")).toHaveAttribute("data-step", "2.3");
    await expect(embedded.getByRole("banner")).toBeHidden();
    await phone.close();
  },
);

/** Goes through every step and page, and returns how many there are and what did not fit. */
function surveySlides(page: Page) {
  return page.locator(".rl-stage").evaluate(async (stage, next) => {
    const faults: string[] = [];
    const heading = () => stage.querySelector(".rl-stage-head")!.textContent;
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    let slides = 0;
    for (;;) {
      slides++;
      for (const element of [stage, ...stage.querySelectorAll("*")]) {
        if (element.closest(".rl-station-title, .rl-status") || !element.checkVisibility())
          continue;
        const { overflowX, fontSize } = getComputedStyle(element);
        const excess = Math.max(
          element.scrollHeight - element.clientHeight,
          element.scrollWidth - element.clientWidth,
        );
        const clips = element === stage || (overflowX !== "visible" && !element.closest("svg"));
        if (clips && excess > 1) faults.push(`${heading()}: ${element.className} scrolls`);
        const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()!.a : 1;
        const hasText = [...element.childNodes].some((n) => n instanceof Text && n.data.trim());
        if (hasText && !element.closest("sub, sup") && parseFloat(fontSize) * scale < 23.9) {
          faults.push(`${heading()}: “${element.textContent}” is small`);
        }
      }
      if (stage.querySelector(`[aria-label=${next}][aria-disabled=true]`))
        return { slides, faults };
      const before = heading();
      stage.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
      do await pause();
      while (heading() === before);
    }
  }, t("stepper.next"));
}

test("every step of the papers' examples fits 1024×768 at 24 px", IN_BOTH, async ({ page }) => {
  for (const name of sampled(PAPERS_EXAMPLES, PAPERS_EXAMPLES.length)) {
    await page.goto(`lab.html#example=${name}&step=1`);
    await expect(page.locator(".rl-stepper")).toHaveAttribute("data-step", "1");
    await expect(page.getByTestId("result")).toHaveAttribute("data-state", "done");
    await page.getByRole("button", { name: t("present.present"), exact: true }).click();
    await page.keyboard.press("e");
    await page.keyboard.press("Home");
    await expect(page.locator(".rl-stepper")).toHaveAttribute("data-step", "");
    const { slides, faults } = await surveySlides(page);
    expect.soft(faults, name).toEqual([]);
    expect(slides).toBeGreaterThan(3);

    // The pictures of the last step, where Next only turns their pages.
    await page.keyboard.press("d");
    await expect(page.getByRole("button", { name: t("present.toggle.diagram") })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    expect.soft((await surveySlides(page)).faults, `${name}: pictures`).toEqual([]);
    await page.keyboard.press("Escape");
  }
});
