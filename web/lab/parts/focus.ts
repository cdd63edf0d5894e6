/** For a button that goes once it is pressed, and would take the keyboard with it. */
export function focusBench(): void {
  document.querySelector<HTMLElement>(".lab-bench")?.focus({ preventScroll: true });
}
