import { readdirSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(process.env.REDUCTLAB_DIST || join(ROOT, "dist"));
export const SITE = join(DIST, "site");
export const SITE_ZIP = join(DIST, "reductlab-site.zip");
/** The built site's scripts that carry Python. */
export const PYTHON_FILE = /\.(whl|wasm|zip|mjs)\.\w+\.js$/;
export const PUBLIC_DATA = resolve(process.env.REDUCTLAB_DATA || join(ROOT, "../shared/data"));
export const VENV = join(ROOT, ".venv");
/** This checkout's own intermediate files. */
export const SCRATCH = join(ROOT, ".cache");
/** Results named by the hash of their inputs, so that several checkouts may share the folder. */
export const CACHE = resolve(process.env.REDUCTLAB_CACHE || join(SCRATCH, "store"));

/** Every file below a folder, relative to it, with forward slashes, sorted. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(folder + sep + entry.name).map((name) => `${entry.name}/${name}`)
        : [entry.name],
    )
    .sort();
}
