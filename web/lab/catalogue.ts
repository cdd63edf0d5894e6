/** What Python would say about tasks and examples, recorded by tools/hooks/workbench.py. */

import type {
  Catalogue,
  OpenedExample as Example,
  OptionInfo,
  TaskInfo,
} from "../generated/python";

export type { Example, OptionInfo, TaskInfo };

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
