/**
 * The oldest browsers that run the site. Pyodide asks for Chrome 112 and Safari 16.4, and `:has()`
 * for Firefox 121. tests/browser/oldest.spec.ts holds the code, the manual and the messages to them.
 */
export const OLDEST = { chrome: "112", firefox: "121", safari: "16.4" };

/** The same, as esbuild spells them. */
export const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);
