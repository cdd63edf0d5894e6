// Finds passages by substring, which needs no word breaks and so serves Chinese as it does English.

import type { Passage } from "../generated/python";

const HEADING_WEIGHT = 10;
const EXCERPT = { before: 40, length: 160 };

/** A pattern for each word of a query, which may have been typed in full-width letters. */
export function patternsFor(query: string): RegExp[] {
  const words = query.normalize("NFKC").match(/[^\s,、;]+/gu) ?? [];
  return words.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu"));
}

function score(passage: Passage, patterns: RegExp[]): number {
  let total = 0;
  for (const pattern of patterns) {
    const count = (text: string) => text.match(pattern)?.length ?? 0;
    const worth =
      HEADING_WEIGHT * Math.sign(count(passage.heading)) +
      Math.sign(count(passage.page)) +
      Math.log2(1 + count(passage.text));
    if (!worth) return 0;
    total += worth;
  }
  const phrase = new RegExp(patterns.map(({ source }) => source).join(" "), "iu");
  if (phrase.test(`${passage.heading} ${passage.text}`)) total *= 2;
  // The passage that is named by just these words is where they are explained.
  if (passage.heading.replace(phrase, "") === "") total *= 2;
  // Most readers are looking for a lesson.
  return passage.url.includes("manual/") ? total / 2 : total;
}

/** The passages that have every word, best first. */
export function find(passages: Passage[], patterns: RegExp[]): Passage[] {
  return passages
    .map((passage) => ({ passage, score: score(passage, patterns) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
}

export function excerpt(text: string, pattern: RegExp): string {
  const start = Math.max(0, text.search(pattern) - EXCERPT.before);
  const end = start + EXCERPT.length;
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}
