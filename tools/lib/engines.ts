// The three browser engines as real browsers, each behind its WebDriver server.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installByApt } from "./apt.ts";
import { BASELINE_WASM, findChromium } from "./chromium.ts";
import { CACHE } from "./paths.ts";
import { onPath, run } from "./processes.ts";

interface Program {
  name: string;
  find(): string | undefined;
  install(): Promise<unknown>;
}

function fromApt(name: string, debianPackage: string, find = () => onPath(name)[0]): Program {
  return { name, find, install: () => installByApt(debianPackage) };
}

/** For what Debian lacks. */
function fromCondaForge(name: string, version: string): Program {
  const folder = join(CACHE, `${name}-${version}`);
  const create = ["create", "--yes", "--override-channels", "--channel=conda-forge"];
  return {
    name,
    find: () => [...onPath(name), join(folder, "bin", name)].find(existsSync),
    install: () =>
      run("micromamba", [...create, `--prefix=${folder}`, `${name}=${version}`], { quiet: true }),
  };
}

const findFirefox = () => process.env.FIREFOX ?? onPath("firefox", "firefox-esr")[0];
const FIREFOX = fromApt("firefox", "firefox-esr", findFirefox);

export interface Engine {
  driver: Program;
  /** A virtual screen, for a browser that has no headless mode. */
  screen?: Program;
  browser?: Program;
  capabilities(): object;
}

export const ENGINES: Record<string, Engine> = {
  WebKit: {
    driver: fromApt("WebKitWebDriver", "webkit2gtk-driver"),
    screen: fromApt("Xvfb", "xvfb"),
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
  Firefox: {
    driver: fromCondaForge("geckodriver", "0.37.1"),
    browser: FIREFOX,
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findFirefox(),
        args: ["--headless"],
        // For the same reason as BASELINE_WASM.
        prefs: { "javascript.options.wasm_optimizingjit": false },
      },
    }),
  },
  Chromium: {
    driver: fromApt("chromedriver", "chromium-driver"),
    capabilities: () => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: findChromium(),
        args: [
          ...["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"],
          BASELINE_WASM,
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    }),
  },
};

/** The programs that an engine needs and this machine lacks. */
export function lacking({ driver, screen, browser }: Engine): Program[] {
  return [driver, screen, browser].filter((each): each is Program => !!each && !each.find());
}

/** Installs what it can. The journey skips an engine that still lacks something. */
export async function setUpEngines(): Promise<void> {
  if (!onPath("apt-get").length) return;
  for (const program of Object.values(ENGINES).flatMap(lacking)) {
    console.log(`Installing ${program.name}`);
    await program.install().catch((error: Error) => console.log(error.message));
  }
}
