// Divides Python's modules into the archives that the start needs, and those that can wait.
// In the former, a stand-in takes the place of each module of the latter: see web/runtime/modules.ts.
import { strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  DETECTOR,
  EXTRACTED_WHEELS,
  PACKAGE,
  STDLIB,
  STDLIB_FOR_PACKAGE,
  stem,
  subjectArchive,
} from "../../web/runtime/messages.ts";
import { filesUnder, ROOT } from "../lib/paths.ts";
import { precompiledStdlib, precompiledWheels } from "./bytecode.ts";
import { loadedByDetecting, loadedByImporting, loadedByInstalling } from "./traced.ts";

type Archives = Record<string, Unzipped>;

const SOURCE = join(ROOT, "pysrc", "reductlab");
/** The page does not run these, so what they import can wait. */
const OFF_THE_PAGE = /(^|\/)(cli|terminal|commands|selection|sklearn)(\/|\.pyc?$)/;
/** These are for exercises, homework and claims, so a first answer need not wait for them. */
const NOT_FOR_TASKS = /\/(claims|exercises|practice)(\/|\.pyc$)/;
const PACKAGE_REST = "reductlab.rest.zip";
const STDLIB_FOR_WHEELS = "python_stdlib.wheels.zip";
const STDLIB_REST = "python_stdlib.rest.zip";
/** The wheels to install before a module's own. openpyxl uses defusedxml only if it is there first. */
const PREREQUISITES: Record<string, string[]> = { openpyxl: ["defusedxml", "et_xmlfile"] };

function standIn(...stems: string[]): Unzipped[string] {
  // Neither `except ImportError` nor `except Exception` may take the module for missing.
  return strToU8(`import _site_files
coming = _site_files.want("${[...new Set(stems)].join(" ")}")
raise (BaseException if coming else ImportError)(f"{__name__} is not installed yet")`);
}

/** `later` names the archives that a file needs, its own last, or none if it belongs in `first`. */
function divide(files: Unzipped, first: string, later: (path: string) => string[]): Archives {
  const archives: Archives = { [first]: {} };
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith("/")) continue;
    const needed = path.endsWith(".pyc") ? later(path) : [];
    (archives[needed.at(-1) ?? first] ??= {})[path] = content;
    if (needed.length) archives[first]![path.slice(0, -1)] = standIn(...needed);
  }
  return archives;
}

/** The modules among these files that our package imports, wherever it does so. */
function importedFrom(files: Unzipped): string[] {
  const names = filesUnder(SOURCE)
    .filter((name) => name.endsWith(".py") && !OFF_THE_PAGE.test(name))
    .map((name) => readFileSync(join(SOURCE, name), "utf8"))
    .flatMap((source) => source.match(/(?<=^ *import )[\w.]+$|(?<=^ *from )[\w.]+(?= import)/gm));
  return [...new Set(names)].sort().flatMap((name) => {
    const path = name?.replaceAll(".", "/");
    return files[`${path}.pyc`] || files[`${path}/__init__.pyc`] ? [name!] : [];
  });
}

async function divideStdlib(stdlib: string, wheels: string[]): Promise<Archives> {
  const files = unzipSync(readFileSync(stdlib));
  const forPyodide = await loadedByImporting(stdlib, ["sys"]);
  const forPackage = await loadedByImporting(stdlib, importedFrom(files));
  const forDetector = await loadedByDetecting(stdlib, wheels);
  const forWheels = await loadedByInstalling(stdlib, wheels);
  const entries = Object.entries(files);
  const first = Object.fromEntries(entries.filter(([path]) => forPyodide.has(path)));
  const others = Object.fromEntries(entries.filter(([path]) => !forPyodide.has(path)));
  const archives = divide(others, STDLIB_FOR_PACKAGE, (path) => {
    // A reader's file may be in any encoding.
    if (forPackage.has(path) || forDetector.has(path) || path.startsWith("encodings/")) return [];
    return forWheels.has(path) ? [STDLIB_FOR_WHEELS] : [STDLIB_FOR_WHEELS, STDLIB_REST];
  });
  return { [STDLIB]: first, ...archives };
}

function dividePackage(own: string, wheels: string[]): Archives {
  const isSubject = (folder: string) =>
    /^SUBJECT\b/m.test(readFileSync(join(SOURCE, folder, "__init__.py"), "utf8"));
  const archives = divide(unzipSync(readFileSync(own)), PACKAGE, (path) => {
    if (OFF_THE_PAGE.test(path) || NOT_FOR_TASKS.test(path)) return [PACKAGE_REST];
    // A subject's declaration is read whenever the subjects are listed.
    const folder = /^reductlab\/(\w+)\/(?!__init__\.pyc)/.exec(path)?.[1];
    return folder && isSubject(folder) ? [subjectArchive(folder)] : [];
  });
  for (const name of wheels.map((path) => stem(basename(path)))) {
    const installer = EXTRACTED_WHEELS.includes(name) ? [] : ["micropip"];
    const before = [STDLIB_FOR_WHEELS, ...installer, ...(PREREQUISITES[name] ?? [])];
    archives[PACKAGE]![`${name}.py`] = name === DETECTOR ? standIn(name) : standIn(...before, name);
  }
  return archives;
}

/** Uncompressed, as it is compressed as a whole, and with a date that keeps its hash the same. */
const zip = (files: Unzipped) => zipSync(files, { level: 0, mtime: "2020-01-01T12:00" });

/** Each archive and each library's wheel, by its name. */
export async function pythonParts(): Promise<[string, Uint8Array][]> {
  const stdlib = await precompiledStdlib();
  const [own, ...wheels] = await precompiledWheels();
  const archives = { ...(await divideStdlib(stdlib, wheels)), ...dividePackage(own!, wheels) };
  return [
    ...Object.entries(archives).map(([name, files]): [string, Uint8Array] => [name, zip(files)]),
    ...wheels.map((path): [string, Uint8Array] => [basename(path), readFileSync(path)]),
  ];
}
