import { python } from "../lib/python.ts";

let made: Promise<string> | undefined;

/** Makes web/generated/, which git ignores, from the package as it is at present. */
export function generateTypes(): Promise<string> {
  return (made ??= python(["-m", "tools.boundary"], { quiet: true }));
}
