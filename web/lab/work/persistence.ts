/** Whether the browser has promised not to clear the site's storage by itself. */

import { signal } from "@preact/signals";

export const persistent = signal(false);
let asked = false;

/** A page on plain HTTP has no `navigator.storage`, and one with storage off is refused. */
async function learn(question: "persist" | "persisted"): Promise<void> {
  try {
    persistent.value = await navigator.storage[question]();
  } catch {
    persistent.value = false;
  }
}

export function checkPersistence(): void {
  void learn("persisted");
}

/** Firefox puts the question to the user, so it is asked once, when there is work to keep. */
export function askForPersistence(): void {
  if (!asked) void learn("persist");
  asked = true;
}
