import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/lib/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  // A test tagged @zh runs a second time, on the Chinese pages: see tests/browser/languages.ts.
  projects: [{ name: "en" }, { name: "zh", grep: /@zh/ }],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "list",
  // Generous, since starting Python takes long on a busy machine, and no test asserts a time.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    viewport: { width: 1280, height: 900 },
  },
});
