import { useLayoutEffect, useRef } from "preact/hooks";

const GLIDE = { duration: 380, easing: "ease-in-out" };

/** When `layout` changes, each `[data-object]` inside glides from where its namesake was. */
export function useGlide(layout: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<string | undefined, [number, number]>());
  useLayoutEffect(() => {
    const before = places.current;
    const objects = [...(ref.current?.querySelectorAll<HTMLElement>("[data-object]") ?? [])];
    // Offsets ignore both scrolling and a glide that is still under way.
    places.current = new Map(
      objects.map((each) => [each.dataset.object, [each.offsetLeft, each.offsetTop]]),
    );
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const element of objects) {
      const from = before.get(element.dataset.object);
      const to = places.current.get(element.dataset.object);
      if (!from || !to || (from[0] === to[0] && from[1] === to[1])) continue;
      const translate = `${String(from[0] - to[0])}px ${String(from[1] - to[1])}px`;
      element.animate([{ translate }, { translate: "0 0" }], GLIDE);
    }
  }, [layout]);
  return ref;
}
