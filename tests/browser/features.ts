// The web platform's features that the front end uses, by their names in MDN's compatibility data.
import type { CompatData, Identifier, SupportStatement } from "@mdn/browser-compat-data";
import { transformSync } from "esbuild";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ts from "typescript";
import { OLDEST, TARGET } from "../../tools/build/oldest.ts";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

function entry(feature: string): Identifier | undefined {
  const child = (parent: Identifier | undefined, name: string) => parent?.[name];
  return feature.split(".").reduce(child, data as unknown as Identifier);
}

const isKnown = (feature: string) => entry(feature)?.__compat !== undefined;

function has(support: SupportStatement | undefined, version: string): boolean {
  return [support ?? []]
    .flat()
    .some(({ version_added: since, flags, prefix, alternative_name }) => {
      if (!since || flags || prefix || alternative_name) return false;
      return parseFloat(since.replace("≤", "")) <= parseFloat(version);
    });
}

/** Whether each of the oldest browsers has the feature, Safari on an iPhone included. */
export function isInOldest(feature: string): boolean {
  const { support } = entry(feature)!.__compat!;
  return Object.entries({ ...OLDEST, safari_ios: OLDEST.safari }).every(([browser, version]) =>
    has(support[browser as keyof typeof support], version),
  );
}

function* below(feature: string): Generator<string> {
  for (const name of Object.keys(entry(feature)!)) {
    if (name === "__compat") continue;
    yield `${feature}.${name}`;
    yield* below(`${feature}.${name}`);
  }
}

const VALUE_TYPES = [...below("css.types")];

/** Properties and their keywords, selectors, at-rules, functions and units, as the build leaves them. */
export function cssFeatures(file: string): string[] {
  const css = transformSync(readFileSync(file, "utf8"), { loader: "css", target: TARGET }).code;
  const all = (pattern: RegExp, text = css) => [...text.matchAll(pattern)].map((each) => each[1]!);
  const declarations = [...css.matchAll(/^\s*([\w-]+):([^;{}]+);/gm)].filter(
    ([, name]) => !css.includes(`-webkit-${name}:`),
  );
  return [
    ...declarations.flatMap(([, name, value]) => [
      `css.properties.${name}`,
      ...all(/([a-z][\w-]*)/g, value).map((word) => `css.properties.${name}.${word}`),
      ...all(/([a-z][\w-]*)\(/g, value).flatMap(
        (word) => VALUE_TYPES.find((type) => type.endsWith(`.${word}`)) ?? [],
      ),
    ]),
    ...all(/:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
    ...all(/@([a-z-]+)/g).map((name) => `css.at-rules.${name}`),
    ...all(/\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ].filter(isKnown);
}

/** For each file, the globals and the members of built-in types that it names. */
export function scriptFeatures(files: string[]): Map<string, string[]> {
  const program = ts.createProgram(files, {
    lib: ["lib.esnext.full.d.ts"],
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.Preserve,
    types: [],
  });
  const checker = program.getTypeChecker();

  /** MDN lists a member under the class that has it, which may be any of these. */
  function classesOf(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(classesOf);
    const { symbol } = checker.getApparentType(type) as { symbol?: ts.Symbol };
    if (!symbol) return [];
    const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    const name = symbol.name.replace(/^Readonly/, "").replace(/^\w*Iterator\w*/, "Iterator");
    return [name, ...bases.flatMap(classesOf)];
  }

  function candidates(name: ts.Identifier): string[] {
    const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
    const { parent, text } = name;
    const paths =
      ts.isPropertyAccessExpression(parent) && parent.name === name
        ? [parent.expression.getText(), ...classesOf(checker.getTypeAtLocation(parent.expression))]
            .filter((owner) => /^\w+$/.test(owner))
            .flatMap((owner) => [`${owner}.${text}`, `${owner}.${text}_static`])
        : [text, `Window.${text}`];
    return paths.flatMap((path) => [`api.${path}`, `javascript.builtins.${path}`]);
  }

  function featuresIn(node: ts.Node): string[] {
    if (ts.isTypeNode(node)) return [];
    if (!ts.isIdentifier(node)) return node.getChildren().flatMap(featuresIn);
    return candidates(node).filter(isKnown).slice(0, 1);
  }

  return new Map(files.map((file) => [file, featuresIn(program.getSourceFile(file)!)]));
}
