// The entry of every npm script. It is plain JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

const stamp = "node_modules/.installed-lock.json";
const lock = readFileSync("package-lock.json", "utf8");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  execSync("npm ci --include=dev", { stdio: "inherit" });
  writeFileSync(stamp, lock);
}

(await import("tsx/esm/api")).register();
await (await import("./commands.ts")).main(process.argv.slice(2));
