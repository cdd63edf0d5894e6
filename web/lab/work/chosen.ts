/** What the user has chosen in a piece of work, as one task sees it. */

import type { TaskInfo } from "../catalogue";
import { NO_SETTINGS, type Settings, type Work } from "./format";

export function settingsUnder(work: Work | null, task: TaskInfo): Settings {
  return work?.settings[task.name] ?? NO_SETTINGS;
}
