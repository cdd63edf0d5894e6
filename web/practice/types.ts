/** What `exercises/question.py` and `exercises/forms.py` send. */
import type { Focus, Rich } from "../pieces/types";

export interface Key {
  label: Rich;
  text: string;
}

export interface Form {
  kind: "set" | "family" | "number" | "choice" | "strike";
  help: string;
  keys?: Key[];
  /** Signs that stand for a whole set. */
  wholes?: string[];
}

export interface Problem {
  prompt: Rich;
  focus: Focus;
  given: Rich[];
  form: Form;
  hint: Rich;
  working: Rich[];
  answer: Rich;
}

export interface Mark {
  verdict: "right" | "wrong" | "unreadable";
  text: Rich;
  focus?: Focus;
}
