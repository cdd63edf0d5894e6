// What Material's markup lacks for the keyboard, and for a change of language.

/** The hash changes without any event. A lesson offers its own: see web/figure/carried.ts. */
function keepHashAcrossLanguages(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("header a[hreflang]")) {
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => (link.hash = link.dataset.hash || location.hash));
    }
  }
}

function openDrawerByButton(): void {
  const button = document.querySelector<HTMLElement>("[data-drawer]")!;
  const toggle = document.querySelector<HTMLInputElement>("#__drawer")!;
  const drawer = document.querySelector<HTMLElement>(".md-sidebar--primary")!;
  button.onclick = () => {
    toggle.click();
    drawer.querySelector<HTMLElement>("[aria-current]")?.focus();
  };
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !toggle.checked) return;
    toggle.click();
    button.focus();
  });
}

/** A formula or table that is too wide scrolls, and then the keyboard must be able to reach it. */
function focusWhatScrolls(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  // Material wraps the tables at this event, in a listener that comes before ours.
  document.addEventListener("DOMContentLoaded", async () => {
    await document.fonts.ready;
    for (const box of document.querySelectorAll("div.arithmatex, .md-typeset__scrollwrap")) {
      observer.observe(box);
    }
  });
}

export function mendTheme(): void {
  keepHashAcrossLanguages();
  openDrawerByButton();
  focusWhatScrolls();
}
