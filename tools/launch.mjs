// The entry of every npm script. It is plain JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
const stamp = `node_modules/.installed-${lock}`;
if (!existsSync(stamp)) {
  execSync("npm ci --include=dev", { stdio: "inherit" });
  writeFileSync(stamp, "");
}

(await import("tsx/esm/api")).register();
await (await import("./commands.ts")).main(process.argv.slice(2));
