// Reads [TeX, is it displayed?] pairs as JSON, and writes the HTML or the error of each.
import katex from "katex";
import process from "node:process";
import { json } from "node:stream/consumers";

const formulas = /** @type {[string, boolean][]} */ (await json(process.stdin));
const results = formulas.map(([source, displayMode]) => {
  try {
    return { html: katex.renderToString(source, { displayMode, strict: false }) };
  } catch (error) {
    return { error: String(error) };
  }
});
process.stdout.write(JSON.stringify(results));
