import { render } from "preact";
import { Blocks } from "../blocks/Blocks";
import { RichText } from "../blocks/RichText";
import type { Block, Rich } from "../blocks/types";
import "./print.css";

/** See `present/handout.py`. */
export interface Section {
  depth: number;
  number: string;
  title: Rich;
  blocks: Block[];
}

/** Prints the sections in place of the page. */
export async function print(sections: Section[]): Promise<void> {
  document.querySelector(".rl-print")?.remove();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "rl-print";
  paper.dataset.widget = "print";
  render(
    sections.map(({ depth, number, title, blocks }) => (
      <section data-depth={Math.min(depth, 3)}>
        <div class="rl-title" role="heading" aria-level={depth + 1}>
          {number && <span class="rl-step-number">{number}</span>} <RichText text={title} still />
        </div>
        <Blocks blocks={blocks} />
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
