import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { filesUnder, ROOT } from "../lib/paths.ts";

/** The front end's sentences by area, from web/wording/ and from each subject's wording/. */
export function wordingIn(language: string): Record<string, unknown> {
  const files = filesUnder(join(ROOT, "web")).filter((name) =>
    name.includes(`wording/${language}/`),
  );
  const read = (name: string): unknown => JSON.parse(readFileSync(join(ROOT, "web", name), "utf8"));
  return Object.fromEntries(files.map((name) => [basename(name, ".json"), read(name)]));
}
