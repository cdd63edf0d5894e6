/** What Python would say about tasks, examples and formats, recorded by tools/hooks/workbench.py. */

import type { Recorded } from "../figure/recorded";
import type {
  ExampleInfo,
  OpenedExample as Example,
  OptionInfo,
  ScaleRequest,
  TaskInfo,
  WriteRequest,
} from "../generated/python";

export type { Example, OptionInfo, TaskInfo };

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
  scales: NonNullable<ScaleRequest["kind"]>[];
  formats: WriteRequest["format"][];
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
