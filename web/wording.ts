// Every sentence of the front end. The key `lab.title` is `title` in wording/<language>/lab.json.
// A subject's components keep theirs in subjects/<name>/wording/.

export interface Catalogue {
  [name: string]: string | Catalogue;
}

export const language: "en" | "zh" = document.documentElement.lang.startsWith("zh") ? "zh" : "en";

const PLACEHOLDER = /\{\{|\}\}|\{(\w+)(?::([^{}|]*)\|([^{}]*))?\}/g;
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });

function find(key: string): string | Catalogue | undefined {
  let entry: string | Catalogue | undefined = reductlabWording;
  for (const name of key.split(".")) entry = typeof entry === "object" ? entry[name] : undefined;
  return entry;
}

/** The sentence for a key. `{x}` is a value, `{{` a brace, `{n:row|rows}` a count with its noun. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const entry = find(key);
  if (typeof entry !== "string") throw new Error(`No wording for ${key} in ${language}`);
  return entry.replace(PLACEHOLDER, (token, name?: string, one?: string, many?: string) => {
    if (name === undefined) return token.slice(1);
    const value = values[name];
    if (value === undefined) throw new Error(`No value for {${name}} in ${key}`);
    if (typeof value === "string") return value;
    const count = numbers.format(value);
    return one === undefined ? count : `${count} ${value === 1 ? one : many}`;
  });
}
