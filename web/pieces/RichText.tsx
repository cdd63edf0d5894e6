import { computed } from "@preact/signals";
import { h, type AllHTMLAttributes, type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { breadthOf } from "./breadth";
import { matches, useHighlight, usePointing } from "./highlight";
import { useView } from "./scene";
import type { Rich, RichNode } from "./types";
import "./rich.css";

/** A set or a term up to this length is kept on one line. */
const UNBROKEN = 18;
const isShort = (text: string) => text.length <= UNBROKEN && breadthOf(text) <= UNBROKEN + 2;

export function plainText(parts: Rich): string {
  return parts.map((part) => (typeof part === "string" ? part : plainText(part.parts))).join("");
}

interface Props extends Omit<AllHTMLAttributes<HTMLElement>, "as" | "ref"> {
  text: Rich;
  /** It neither lights up nor takes the keyboard: use this inside buttons and links. */
  still?: boolean;
  /** The element to hold the text, which gets the other props. */
  as?: keyof HTMLElementTagNameMap;
}

export function RichText({ text, still = false, as, ...attributes }: Props) {
  const content = draw(text, still);
  return as ? h(as, attributes, content) : content;
}

export function Lines({ lines }: { lines: Rich[] }) {
  return lines.map((line) => <RichText as="div" text={line} />);
}

function draw(parts: Rich, still: boolean, math = false): ComponentChildren {
  return parts.map((part) => {
    if (typeof part === "string") return math ? typeset(part) : part;
    const inner = draw(part.parts, still, part.tag === "math" || (math && part.tag !== "name"));
    switch (part.tag) {
      case "math":
        return <span class="rl-math">{inner}</span>;
      case "var":
        return <var>{inner}</var>;
      case "sub":
        return <sub>{inner}</sub>;
      case "sup":
        return /^′+$/.test(plainText(part.parts)) ? inner : <sup>{inner}</sup>;
      case "name":
        return <bdi>{inner}</bdi>;
      case "span":
        return still || !(part.focus ?? part.view) ? (
          <span data-tone={part.tone} role={part.tone === "struck" ? "deletion" : undefined}>
            {inner}
          </span>
        ) : (
          <Term node={part}>{inner}</Term>
        );
    }
  });
}

/** As in TeX: a star is the operator, a prime is raised, and a line breaks after a sign. */
function typeset(text: string): ComponentChildren {
  return text
    .replaceAll("*", "∗")
    .replace(/ (?=[∧∨∩∪=≠⊆⊂⊈∈∉≤≥→+−] )/g, "\u00a0")
    .split(/(′+)/)
    .map((piece, index) => (index % 2 ? <sup>{piece}</sup> : piece));
}

function Term({ node, children }: { node: RichNode; children: ComponentChildren }) {
  const { focus, view, tone } = node;
  const { lit, pointed } = useHighlight();
  const { merge } = useView();
  const isLit = useMemo(
    () => computed(() => (focus && pointed.value && matches(focus, lit.value) ? "" : undefined)),
    [focus, lit, pointed],
  );
  const press = view && {
    role: "button" as const,
    tabIndex: 0,
    onClick: (event: Event) => {
      event.stopPropagation();
      merge(view);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      merge(view);
    },
  };
  return (
    <span
      class={isShort(plainText(node.parts)) ? "rl-term rl-unbroken" : "rl-term"}
      data-tone={tone}
      data-lit={isLit.value}
      tabIndex={-1}
      {...usePointing(focus)}
      {...press}
    >
      {children}
    </span>
  );
}
