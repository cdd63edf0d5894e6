/** Fits a step on the screen without making its text smaller. */

/** Best first: with the diagram, the table beside the text or above it, and the text alone. */
const LAYOUTS = ["diagram", "beside", "above", "alone"];

/** Elements between whose children a page may end. */
const HOLDERS = ".rl-pieces, .rl-row, .rl-linked";

const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * Lays the slide out, in several pages if it must, shows one, and returns how many there are.
 * A table that does not fit with the text is shown while the text is `covered`, and on a last page
 * of the `opening` slide.
 */
export function fit(slide: HTMLElement, page: number, opening: boolean, covered: boolean): number {
  const boxes = [slide, ...slide.children, ...slide.querySelectorAll(".rl-scroller")];
  const layouts = LAYOUTS.slice(slide.querySelector(".rl-slide-diagram") ? 0 : 1);
  const pieces = [...slide.querySelectorAll<HTMLElement>(`.rl-slide-text :is(${HOLDERS}) > *`)]
    .filter((piece) => !piece.matches(`${HOLDERS}, svg`))
    .filter((piece, _, all) => !all.some((other) => other !== piece && other.contains(piece)));
  const show = (shown: HTMLElement[]) => {
    for (const piece of pieces) piece.toggleAttribute("data-other-page", !shown.includes(piece));
  };
  const fits = (shown: HTMLElement[]) => {
    show(shown);
    return !boxes.some(overflows);
  };
  const layOutFor = (pages: HTMLElement[][]) =>
    layouts.some((layout) => {
      slide.dataset.layout = layout;
      return pages.every(fits);
    });

  // A title goes to the page of what it heads.
  const keepsTitle = (before: HTMLElement[], piece: HTMLElement) =>
    before.length > 1 && before.at(-1)!.matches(".rl-title") && fits([before.at(-1)!, piece]);

  const pages = [pieces];
  if (!layOutFor(pages)) {
    layOutFor(pieces.map((piece) => [piece]));
    pages[0] = [];
    for (const piece of pieces) {
      const last = pages.at(-1)!;
      if (!last.length || fits([...last, piece])) last.push(piece);
      else pages.push([...last.splice(keepsTitle(last, piece) ? -1 : last.length), piece]);
    }
  }
  if ((opening || covered) && slide.dataset.layout === "alone") {
    slide.dataset.layout = "above";
    const tableFits = fits([]);
    if (!tableFits || (!covered && page < pages.length)) slide.dataset.layout = "alone";
    if (tableFits && opening) pages.push([]);
  }
  show(covered ? [] : pages[Math.min(page, pages.length - 1)]!);
  return pages.length;
}
