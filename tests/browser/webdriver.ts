// Playwright drives only its own builds of WebKit and Firefox, so real ones are driven by Selenium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import { ServiceBuilder } from "selenium-webdriver/chrome.js";
import type { Engine } from "../../tools/lib/engines.ts";

/** Gives `use` a browser with an empty profile, and ends every process afterwards. */
export async function withBrowser(
  engine: Engine,
  use: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const endings: (() => unknown)[] = [];
  try {
    const home = await mkdtemp(join(tmpdir(), "browser-"));
    endings.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
    // The last is to WebKit what `BASELINE_WASM` is to Chromium.
    const env = {
      ...process.env,
      XDG_DATA_HOME: home,
      XDG_CACHE_HOME: home,
      JSC_useOMGJIT: "false",
    };
    if (engine.screen) {
      const args = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
      const screen = spawn(engine.screen.find()!, args, { stdio: ["ignore", "pipe", "ignore"] });
      endings.push(() => screen.kill());
      const display = `:${parseInt(String(await once(screen.stdout, "data")))}`;
      // The screen has no graphics card, and imitating one is slow.
      const painting = {
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      };
      Object.assign(env, { DISPLAY: display, GDK_BACKEND: "x11" }, painting);
    }
    // Every driver takes its port as Chrome's does.
    const service = new ServiceBuilder(engine.driver.find()).setEnvironment(env).build();
    endings.push(() => service.kill());
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start(60_000))
      .withCapabilities(engine.capabilities())
      .build();
    endings.push(() => driver.quit().catch(console.warn));
    await driver.manage().window().setRect({ width: 1280, height: 1000 });
    await use(driver);
  } finally {
    for (const end of endings.reverse()) await end();
  }
}
