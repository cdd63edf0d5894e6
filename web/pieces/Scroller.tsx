import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Scrolls what is too large for its place, and only then takes the keyboard. */
export function Scroller({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(false);
  const [tall, setTall] = useState(false);
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      setWide(box.scrollWidth > box.clientWidth);
      setTall(box.scrollHeight > box.clientHeight);
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="rl-scroller" ref={ref} data-wide={wide} tabIndex={wide || tall ? 0 : undefined}>
      {children}
    </div>
  );
}
