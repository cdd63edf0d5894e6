import type { Move } from "./frame";
import type { Walker } from "./walker";

const KEYS: Record<string, Move> = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  Home: "start",
  i: "into",
  o: "over",
};

/** A key's name, with letters in lower case, unless a field or a shortcut needs the key. */
export function freeKey(event: KeyboardEvent): string | null {
  const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (taken || (event.target as Element).closest("input, select, textarea")) return null;
  return event.key.length === 1 ? event.key.toLowerCase() : event.key;
}

export function stepByKey(event: KeyboardEvent, walker: Walker): void {
  const key = freeKey(event) ?? "";
  const move = KEYS[key];
  if (move) walker.move(move);
  else if (key === "p") walker.togglePlay();
  else return;
  event.preventDefault();
  // The site's own shortcuts would turn the page.
  event.stopPropagation();
}
