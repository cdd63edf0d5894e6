/** Keeping up with what other tabs do to the table on screen. */

import { remark } from "./remark";
import { adopt, current, laterVersion, otherTabs } from "./work/library";

async function catchUp(): Promise<void> {
  const entry = current.peek();
  if (!entry || document.hidden) return;
  // What a newer page has stored does not open here. An edit here then becomes a copy.
  const later = await laterVersion(entry).catch(() => null);
  if (current.peek() !== entry) return catchUp();
  if (!later) return;
  // An offer would go on from the table as it was.
  remark.value = null;
  adopt(later);
}

export function followOtherTabs(): void {
  const listener = () => void catchUp();
  otherTabs?.addEventListener("message", listener);
  addEventListener("focus", listener);
  document.addEventListener("visibilitychange", listener);
}
