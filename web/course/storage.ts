/** The lessons' small things in the browser's storage. The pages work without it. */

/** Even naming either throws where storage is switched off. */
type Area = "localStorage" | "sessionStorage";

/** Null for what is absent or damaged, and when storage is switched off. */
export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the entry. False when storage is switched off or full. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
