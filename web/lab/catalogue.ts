/** What Python would say about tasks, examples and formats, recorded by tools/hooks/workbench.py. */

import type { Recorded } from "../figure/recorded";
import type { TableDocument } from "./table/document";

export interface OptionInfo {
  name: string;
  kind: "choice" | "integer" | "decimal" | "text" | "columns" | "flag";
  default: string | number | boolean | null;
  required: boolean;
  /** What goes along to the paper's other tasks: this option, or the chosen reduct as this option. */
  follows: "table" | "reduct" | null;
  /** Whether the answer holds the control for it. */
  own_control: boolean;
  /** Whether a choice of columns offers the decisions too. */
  with_decisions: boolean;
  label: string;
  help: string;
  choices: { value: string; label: string }[];
}

export interface TaskInfo {
  name: string;
  title: string;
  summary: string;
  context: boolean;
  steps: boolean;
  /** The reading options that it does without, each with the words that offer it instead. */
  instead: Record<string, string>;
  options: OptionInfo[];
}

export interface ExampleInfo {
  name: string;
  title: string;
  story: string;
  task: string;
  options: Record<string, string>;
}

export type Example = ExampleInfo & { table: TableDocument };

interface Catalogue {
  tasks: TaskInfo[];
  examples: ExampleInfo[];
  first: Example;
  /** The first example's report, panels and steps. */
  responses: Recorded["first"];
  marks: Record<"yes" | "no" | "cross" | "blank" | "ticks", string[]> & { pairs: string[][] };
  /** The headings that are taken for the decision where none is marked. */
  decisions: string[];
  /** The reading options that are a choice, and their values. */
  reading: Record<string, string[]>;
  scales: string[];
  formats: string[];
  limits: { bytes: number; objects: number; attributes: number };
}

export const catalogue = JSON.parse(
  document.getElementById("lab-catalogue")?.textContent ?? "null",
) as Catalogue;

export function findTask(name: string): TaskInfo | undefined {
  return catalogue.tasks.find((task) => task.name === name);
}

/** The paper that a task belongs to: fca, rough or fuzzy. */
export function paperOf(task: string): string {
  return task.replace(/-.*/, "");
}

const PAPERS = ["fca", "rough", "fuzzy"];

export function byPaper<Item>(items: Item[], taskOf: (item: Item) => string): [string, Item[]][] {
  return PAPERS.map((paper): [string, Item[]] => [
    paper,
    items.filter((item) => paperOf(taskOf(item)) === paper),
  ]).filter(([, found]) => found.length > 0);
}
