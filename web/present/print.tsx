import { render } from "preact";
import { ComponentsContext, Pieces } from "../pieces/Pieces";
import { RichText } from "../pieces/RichText";
import type { Components, Section } from "../pieces/types";
import "./print.css";

/** Prints the sections in place of the page. */
export async function print(sections: Section[], components: Components | null): Promise<void> {
  document.querySelector(".rl-print")?.remove();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "rl-print";
  paper.dataset.widget = "print";
  render(
    sections.map(({ depth, number, title, pieces }) => (
      <section data-depth={Math.min(depth, 3)}>
        <div class="rl-title" role="heading" aria-level={depth + 1}>
          {number && <span class="rl-step-number">{number}</span>} <RichText text={title} still />
        </div>
        <ComponentsContext value={components}>
          <Pieces pieces={pieces} />
        </ComponentsContext>
      </section>
    )),
    paper,
  );
  await Promise.allSettled(
    ["1em KaTeX_Main", "italic 1em KaTeX_Math", "1em KaTeX_AMS"].map((f) => document.fonts.load(f)),
  );
  addEventListener("afterprint", () => paper.remove(), { once: true });
  window.print();
}
