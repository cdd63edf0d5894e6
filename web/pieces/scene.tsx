/** A scene is one figure, or the workbench: a question, a view of it and a highlight. */
import { createContext, type ComponentChildren } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { ask as askPython } from "../runtime/python";
import { createHighlight, HighlightContext, type Highlight } from "./highlight";
import type { TaskQuestion, View } from "./types";

export type Ask = typeof askPython;

/** Its table is compared by identity: make a new object for each edit. */
export type Question = TaskQuestion;

interface Viewing {
  view: View;
  merge: (patch: View) => void;
}

export const ViewContext = createContext<Viewing>({ view: {}, merge: () => undefined });
const QuestionContext = createContext<Question | null>(null);
const AskContext = createContext<Ask>(askPython);

export const useView = () => useContext(ViewContext);
export const useAsk = () => useContext(AskContext);

export function useQuestion(): Question {
  const question = useContext(QuestionContext);
  if (!question) throw new Error("This piece must stand inside a Scene.");
  return question;
}

/** A setting of `null` is removed, so that equal views are equal requests. */
export function mergeView(view: View, patch: View): View {
  return Object.fromEntries(Object.entries({ ...view, ...patch }).filter(([, v]) => v !== null));
}

/** Whether a setting of the view only says how a diagram is labelled and where its nodes stand. */
export const isArrangement = (setting: string) => setting.startsWith("diagram.");

interface Props extends Question {
  view: View;
  onView: (view: View) => void;
  highlight?: Highlight;
  /** Stands in for Python, as a lesson's recorded responses do. */
  ask?: Ask;
  children: ComponentChildren;
}

export function Scene({ table, task, options, view, onView, highlight, ask, children }: Props) {
  const own = useMemo(createHighlight, []);
  const question = useMemo(
    () => ({ table, task, options }),
    [table, task, JSON.stringify(options)],
  );
  const viewing = useMemo(
    () => ({
      view,
      merge: (patch: View) => onView(mergeView(view, patch)),
    }),
    [view, onView],
  );
  return (
    <AskContext.Provider value={ask ?? askPython}>
      <QuestionContext.Provider value={question}>
        <ViewContext.Provider value={viewing}>
          <HighlightContext.Provider value={highlight ?? own}>{children}</HighlightContext.Provider>
        </ViewContext.Provider>
      </QuestionContext.Provider>
    </AskContext.Provider>
  );
}
