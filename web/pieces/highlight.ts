/** One highlight everywhere: what is pointed at lights up in every view of a scene. */
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import type { Focus } from "./types";

export interface Lit {
  objects: ReadonlySet<string>;
  attributes: ReadonlySet<string>;
}

export interface Highlight {
  /** Under the pointer, the finger or the keyboard's focus. */
  pointed: Signal<Focus | null>;
  /** What the current step is about. */
  step: Signal<Focus | null>;
  /** `pointed`, or else `step`. */
  lit: ReadonlySignal<Lit>;
}

export function createHighlight(): Highlight {
  const pointed = signal<Focus | null>(null);
  const step = signal<Focus | null>(null);
  const lit = computed(() => {
    const focus = pointed.value ?? step.value;
    return { objects: new Set(focus?.objects), attributes: new Set(focus?.attributes) };
  });
  return { pointed, step, lit };
}

/** Lights a step. Leaving it puts out whatever was last pointed at or touched. */
export function useStepLight({ pointed, step }: Highlight, label: string, focus: Focus | null) {
  useLayoutEffect(() => () => void (pointed.value = null), [pointed, label]);
  useLayoutEffect(() => {
    step.value = focus;
    return () => void (step.value = null);
  }, [step, focus]);
}

// When the page changes under a mouse at rest, the browser reports that it points at something new.
let restingAt = "";
const placeOf = ({ clientX, clientY }: PointerEvent) => `${clientX} ${clientY}`;
addEventListener("pointermove", (event) => (restingAt = placeOf(event)), { capture: true });

/** Whether the user pointed, and not the page moved. */
export function isPointing(event: Event): boolean {
  const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
  return !byMouse || placeOf(event) !== restingAt;
}

export const HighlightContext = createContext(createHighlight());

export function useHighlight(): Highlight {
  return useContext(HighlightContext);
}

/** Handlers to spread on an element that stands for `focus`. A touch lasts until the next one. */
export function pointing({ pointed }: Highlight, focus: Focus | null | undefined) {
  if (!focus) return {};
  const point = (event: Event) => {
    event.stopPropagation();
    if (isPointing(event)) pointed.value = focus;
  };
  return {
    onPointerOver: point,
    onFocus: point,
    onPointerLeave: (event: PointerEvent) => {
      if (event.pointerType !== "touch") pointed.value = null;
    },
    onBlur: () => {
      if (pointed.value === focus) pointed.value = null;
    },
  };
}

/** `pointing` for one component, which takes its highlight along when it goes. */
export function usePointing(focus: Focus | null | undefined) {
  const highlight = useHighlight();
  useEffect(
    () => () => {
      if (highlight.pointed.peek() === focus) highlight.pointed.value = null;
    },
    [highlight, focus],
  );
  return pointing(highlight, focus);
}

/**
 * Whether a term or a set belongs to what is lit. One name lights whatever holds it; several
 * attributes light the terms that they satisfy; several objects light only the same set.
 */
export function matches({ objects, attributes }: Focus, lit: Lit): boolean {
  if (lit.objects.size + lit.attributes.size === 1) {
    return (
      objects.some((name) => lit.objects.has(name)) ||
      attributes.some((name) => lit.attributes.has(name))
    );
  }
  if (objects.length) {
    return objects.length === lit.objects.size && objects.every((name) => lit.objects.has(name));
  }
  return attributes.length > 0 && attributes.every((name) => lit.attributes.has(name));
}
