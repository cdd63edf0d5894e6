/** What the learner has done. It is kept in this browser, and nowhere else. */
import chineseIds from "./chinese-ids.json";
import { recall, remember } from "./storage";

export interface Progress {
  /** The exercises, by the ids that `tools/fences/exercise.py` gives them. */
  solved: string[];
  /** The lessons that were opened, such as "fca/concepts", the latest last. */
  visited: string[];
}

// A later format takes a new key and reads this one, so an older copy of the site harms nothing.
const KEY = "reductlab.progress.1";

function strings(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((each) => typeof each === "string") : [];
}

/** Version 1 gave some Chinese exercises ids of their own. Each stands for its English twin's. */
const TWINS = new Map(Object.entries(chineseIds));

export function readProgress(): Progress {
  const stored = recall(KEY) as Partial<Progress> | null;
  const solved = strings(stored?.solved).flatMap((id) => [id, TWINS.get(id) ?? id]);
  return { solved: [...new Set(solved)], visited: strings(stored?.visited) };
}

const save = (progress: Progress) => remember(KEY, progress);

/** It reads afresh, since another tab may have added something. */
function add(list: keyof Progress, entry: string): void {
  const progress = readProgress();
  save({ ...progress, [list]: [...progress[list].filter((each) => each !== entry), entry] });
}

export const markSolved = (exercise: string) => add("solved", exercise);
export const markVisited = (lesson: string) => add("visited", lesson);
export const forgetProgress = () => save({ solved: [], visited: [] });
