import { chromium, type LaunchOptions } from "@playwright/test";
import { existsSync } from "node:fs";
import { Failure, onPath, run, runNodeTool } from "./processes.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
];

function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (named) return onPath(named)[0] ?? named;
  return [...onPath(...NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}

async function installByApt(): Promise<void> {
  const apt = (...args: string[]) =>
    process.getuid?.() === 0
      ? run("apt-get", args, { quiet: true })
      : run("sudo", ["apt-get", ...args]);
  await apt("update");
  await apt("install", "--yes", "--no-install-recommends", "chromium", "fonts-noto-cjk");
}

export async function setUpChromium(): Promise<void> {
  if (findChromium()) return;
  console.log("Installing Chromium");
  const hasApt = onPath("apt-get").length > 0;
  // Playwright's download brings none of the system libraries that it needs on Linux.
  const install = (...args: string[]) => runNodeTool("playwright", args, { quiet: true });
  try {
    await install("install", "--no-shell", "chromium");
    if (hasApt) await install("install-deps", "chromium");
  } catch (error) {
    if (!hasApt) throw error;
    await installByApt();
  }
  if (!findChromium()) throw new Failure("Set CHROMIUM to the path of Chromium or Chrome.");
}
