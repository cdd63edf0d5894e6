/** A press that brings the next question must not answer it as well. */

/** Browsers count a mouse's clicks, but not always a finger's taps, and never a key's presses. */
const DOUBLE_PRESS_MS = 400;
const SAME_PLACE_PX = 30;

let last = { time: -Infinity, x: 0, y: 0 };
let byMouse = false;
let guarding = false;

function isRepeat({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (detail > 1) return true;
  const near = Math.hypot(clientX - last.x, clientY - last.y) < SAME_PLACE_PX;
  return !byMouse && near && timeStamp - last.time < DOUBLE_PRESS_MS;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);
addEventListener("input", () => (guarding = false), true);
addEventListener(
  "keydown",
  (event) => {
    byMouse = false;
    if (guarding && event.repeat && event.key === "Enter") swallow(event);
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    guarding &&= isRepeat(event);
    if (guarding) swallow(event);
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  },
  true,
);

/**
 * Call it from a button that is about to be replaced. The rest of a double click, a double tap or
 * a held Enter then does nothing, whatever has come to stand in that place.
 */
export function ignoreRepeats(): void {
  guarding = true;
}
