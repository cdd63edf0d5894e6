/** What the learner has done. It is kept in this browser, and nowhere else. */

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

export function readProgress(): Progress {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Progress>;
    return { solved: strings(stored.solved), visited: strings(stored.visited) };
  } catch {
    return { solved: [], visited: [] };
  }
}

function save(progress: Progress): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {
    // Storage is switched off or full. The lessons work without it.
  }
}

/** It reads afresh, since another tab may have added something. */
function add(list: keyof Progress, entry: string): void {
  const progress = readProgress();
  save({ ...progress, [list]: [...progress[list].filter((each) => each !== entry), entry] });
}

export const markSolved = (exercise: string) => add("solved", exercise);
export const markVisited = (lesson: string) => add("visited", lesson);
export const forgetProgress = () => save({ solved: [], visited: [] });
