import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** Shows an element on the whole screen, where the browser allows it, until the reader leaves. */
export function useFullScreen(onLeft: () => void) {
  const ref = useRef<HTMLDivElement>(null);
  const opener = useMemo(() => document.activeElement as HTMLElement | null, []);
  useLayoutEffect(() => {
    const element = ref.current!;
    element.focus();
    if (document.fullscreenEnabled) element.requestFullscreen().catch(() => {});
    element.onfullscreenchange = () => document.fullscreenElement || onLeft();
  }, []);
  // The page takes no focus while something else fills the screen.
  const leave = async () => {
    if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
    opener?.focus({ preventScroll: true });
  };
  return { ref, leave };
}
