/** The one or two nodes that the reader has chosen. A scene has one such choice at a time. */
import { signal, type Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useHighlight, type Highlight } from "../pieces/highlight";
import type { Order } from "./order";
import type { DiagramPiece } from "./types";

type Choice = { diagram: string; nodes: number[] } | null;

const choices = new WeakMap<Highlight, Signal<Choice>>();

export function useChoice({ setting, shape }: DiagramPiece, { concepts }: Order) {
  const highlight = useHighlight();
  const choice = choices.get(highlight) ?? signal<Choice>(null);
  choices.set(highlight, choice);
  const diagram = `${setting} ${shape}`;
  const nodes = choice.value?.diagram === diagram ? choice.value.nodes : [];
  const clear = () => {
    if (choice.peek()?.diagram === diagram) choice.value = null;
  };

  // A chosen concept keeps its rectangle lit while nothing else is pointed at, until the next step.
  const focus = nodes.length === 1 ? concepts[nodes[0]!] : undefined;
  useEffect(() => {
    if (!focus) return;
    const stop = highlight.pointed.subscribe((pointed) => {
      if (!pointed) highlight.pointed.value = focus;
    });
    return () => {
      stop();
      if (highlight.pointed.peek() === focus) highlight.pointed.value = null;
    };
  }, [highlight, focus]);
  useEffect(clear, [JSON.stringify(highlight.step.value)]);

  const toggle = (node: number) => {
    const others = nodes.filter((other) => other !== node);
    const next = nodes.includes(node) ? others : others.length === 1 ? [...others, node] : [node];
    choice.value = { diagram, nodes: next };
  };
  return { nodes, toggle, clear };
}
