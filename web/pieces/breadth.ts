const count = (text: string, kind: RegExp) => text.match(kind)?.length ?? 0;

/** About how many small letters wide a text is. Capitals are wider, and Chinese twice as wide. */
export function breadthOf(text: string): number {
  return text.length + 0.4 * count(text, /[A-Z]/g) + count(text, /[\u2e80-\uffff]/g);
}
