import { useLayoutEffect, useRef } from "preact/hooks";

/** How many rows down and columns to the right each arrow key leads. */
export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const TERMS = ".rl-term:not([role])";

/** The terms inside an element share one stop for Tab, and the arrows move among them. */
export function useRovingTerms() {
  const ref = useRef<HTMLDivElement>(null);
  const terms = () =>
    [...(ref.current?.querySelectorAll<HTMLElement>(TERMS) ?? [])].filter(
      (term) => !term.closest("details:not([open])"),
    );
  useLayoutEffect(() => {
    terms().forEach((term, index) => (term.tabIndex = index ? -1 : 0));
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const target = event.target as HTMLElement;
    // A term that was only clicked leaves the arrows to the stepper.
    if (!move || event.defaultPrevented || !target.matches(`${TERMS}:not(:hover)`)) return;
    const all = terms();
    all[all.indexOf(target) + move]?.focus();
    event.preventDefault();
  };
  return { ref, onKeyDown };
}
