/** What a reader has typed or set in a lesson outlasts a reload and Back. A new visit is fresh. */
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isReturn = arrival?.type === "reload" || arrival?.type === "back_forward";

/** State that is kept under a name of its own in the page. Without a name, it is ordinary state. */
export function useDraft<Value>(name: string | undefined, first: Value) {
  const key = name && `reductlab.draft.1:${location.pathname}:${name}`;
  const [value, setValue] = useState(
    () => (key && isReturn ? (recall(key, "sessionStorage") as Value | null) : null) ?? first,
  );
  useLayoutEffect(() => {
    if (key) remember(key, value, "sessionStorage");
  }, [value]);
  return [value, setValue] as const;
}
