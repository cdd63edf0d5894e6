// The oldest browsers that the build aims at are those that the code needs and the readers are told.
import { expect, test } from "@playwright/test";
import { Linter } from "eslint";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OLDEST } from "../../tools/build/oldest.ts";
import { filesUnder, ROOT } from "../../tools/lib/paths.ts";
import { cssFeatures, isInOldest, scriptFeatures } from "./features.ts";

/** Features that a browser can do without, with all that is listed below them. */
const OPTIONAL = [
  // Only a device with a touch screen, or with a pointer, has these.
  ...["api.TouchEvent", "api.TouchList", "css.properties.cursor", "css.properties.resize"],
  // Each engine has its own, and we style both.
  ...["css.selectors.-webkit-slider-thumb", "css.selectors.-moz-range-thumb"],
  // A browser that lacks these does not do what they switch off.
  ...["css.properties.overflow-anchor", "css.properties.forced-color-adjust"],
  // Polish.
  ...["css.properties.scrollbar-width", "css.properties.text-wrap", "css.properties.field-sizing"],
  ...["css.properties.text-decoration.dotted", "css.at-rules.page"],
];

const isOptional = (feature: string) =>
  OPTIONAL.some((each) => `${feature}.`.startsWith(`${each}.`));

const read = (name: string) => readFileSync(join(ROOT, name), "utf8");

function sources(ending: RegExp): string[] {
  const names = filesUnder(join(ROOT, "web")).filter((name) => ending.test(name));
  return names.map((name) => join(ROOT, "web", name));
}

test("the scripts and styles use nothing that the oldest browsers lack", () => {
  const used = scriptFeatures(sources(/\.tsx?$/));
  for (const file of sources(/\.css$/)) used.set(file, cssFeatures(file));
  const all = [...used.values()].flat();
  const samples = ["css.selectors.has", "api.DecompressionStream", "javascript.builtins.Array.at"];
  expect(all).toEqual(expect.arrayContaining(samples));
  expect(isInOldest("javascript.builtins.Object.groupBy")).toBe(false);

  const tooNew = [...used].flatMap(([file, features]) =>
    [...new Set(features)]
      .filter((feature) => !isInOldest(feature) && !isOptional(feature))
      .map((feature) => `${feature} in ${file}`),
  );
  expect(tooNew).toEqual([]);
});

test("the manual and the messages name the oldest browsers", () => {
  const { chrome, firefox, safari } = OLDEST;
  const versions = new RegExp(
    `Chrome.* ${chrome}\\b.*Firefox.* ${firefox}\\b.*Safari.* ${safari}`,
    "s",
  );
  for (const name of ["README.md", "README.zh.md"]) expect(read(name)).toMatch(versions);
  for (const language of ["en", "zh"]) {
    expect(read(`site/${language}/manual/hosting.md`)).toMatch(versions);
    expect(read(`web/wording/${language}/runtime.json`)).toMatch(versions);
  }
});

test("the script that tells a browser that it is too old is ES5", () => {
  const [, script] = /<script>(.*)<\/script>/s.exec(read("theme/partials/guard.html"))!;
  const languageOptions = { ecmaVersion: 5, sourceType: "script" } as const;
  expect(new Linter().verify(script!, { languageOptions })).toEqual([]);
});
