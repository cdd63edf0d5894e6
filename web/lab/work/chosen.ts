/** What the user has chosen in a piece of work, and what of it goes along from task to task. */

import { isArrangement } from "../../pieces/scene";
import { findTask, subjectOf, type OptionInfo, type TaskInfo } from "../catalogue";
import { NO_SETTINGS, type Settings, type Work } from "../../workfile/format";

type Chosen = Pick<Work, "task" | "settings">;

/** The view holds here the names in the reduct that was pressed: see `teaching/controls.py`. */
const PRESSED = "chosen_reduct";

export function settingsUnder(work: Chosen | null, task: TaskInfo): Settings {
  return work?.settings[task.name] ?? NO_SETTINGS;
}

export function withSettings<Base extends Chosen>(
  work: Base,
  task: TaskInfo,
  patch: Partial<Settings>,
): Base {
  const merged = { ...settingsUnder(work, task), ...patch };
  return { ...work, settings: { ...work.settings, [task.name]: merged } };
}

type Kind = Pick<OptionInfo, "name" | "follows">;
const REDUCT: Kind = { name: "", follows: "reduct" };

/** The task's option that holds the same thing as an option of another of its subject's tasks. */
function counterpart(task: TaskInfo, { name, follows }: Kind): OptionInfo | undefined {
  if (!follows) return undefined;
  return task.options.find(
    (own) => own.follows === follows && (follows === "reduct" || own.name === name),
  );
}

/** The tasks of the same subject that have been used, the one on screen first. */
function usedBeside(work: Chosen, task: TaskInfo): TaskInfo[] {
  const names = new Set([work.task, ...Object.keys(work.settings)]);
  const used = [...names].flatMap((name) => findTask(name) ?? []);
  return used.filter(({ name }) => name !== task.name && subjectOf(name) === subjectOf(task.name));
}

/** What was chosen in the old answer, such as a reduct or a page, does not fit the new one. */
function withOwn<Base extends Chosen>(work: Base, task: TaskInfo, name: string, value: unknown) {
  const { options, view } = settingsUnder(work, task);
  if (JSON.stringify(options[name] ?? "") === JSON.stringify(value)) return work;
  const arranged = Object.fromEntries(Object.entries(view).filter(([key]) => isArrangement(key)));
  return withSettings(work, task, { options: { ...options, [name]: value }, view: arranged });
}

function passedOn<Base extends Chosen>(work: Base, from: TaskInfo, kind: Kind, value: unknown) {
  return usedBeside(work, from).reduce((sofar, task) => {
    const option = counterpart(task, kind);
    return option ? withOwn(sofar, task, option.name, value) : sofar;
  }, work);
}

export function withOption<Base extends Chosen>(
  work: Base,
  task: TaskInfo,
  option: OptionInfo,
  value: unknown,
): Base {
  const changed = passedOn(withOwn(work, task, option.name, value), task, option, value);
  return withReductPassedOn(work, changed, task);
}

export function withView<Base extends Chosen>(work: Base, task: TaskInfo, view: Settings["view"]) {
  return withReductPassedOn(work, withSettings(work, task, { view }), task);
}

/** A reduct goes to the other tasks when it is pressed, and leaves them when it is let go. */
function withReductPassedOn<Base extends Chosen>(before: Base, after: Base, task: TaskInfo) {
  const [was, is] = [before, after].map((work) => settingsUnder(work, task).view[PRESSED]);
  return was === is ? after : passedOn(after, task, REDUCT, is ?? "");
}

/** What a task that has not been used yet takes over from those that have. */
function inherited(work: Chosen, task: TaskInfo): Settings["options"] {
  const valueOf = (option: OptionInfo) =>
    usedBeside(work, task).flatMap((other) => {
      const [{ options, view }, same] = [settingsUnder(work, other), counterpart(other, option)];
      if (same) return [options[same.name]];
      return option.follows === "reduct" && view[PRESSED] ? [view[PRESSED]] : [];
    })[0];
  const values = task.options.map((option): [string, unknown] => [option.name, valueOf(option)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The work under another task. One that has been used is left as it was, and so is its answer. */
export function turnedTo<Base extends Chosen>(work: Base, task: TaskInfo): Base {
  const left = findTask(work.task);
  const used = left ? withSettings(work, left, {}) : work;
  const options = used.settings[task.name]?.options ?? inherited(work, task);
  return { ...withSettings(used, task, { options }), task: task.name };
}

/**
 * Offers the task on screen the reduct that `from` showed first, though nobody pressed it. It is
 * taken where a set is required, or where it was found by options that this task does not have.
 */
export function withReductShown<Base extends Chosen>(
  work: Base,
  from: TaskInfo,
  task: TaskInfo,
  names: string[],
): Base {
  const option = subjectOf(from.name) === subjectOf(task.name) && counterpart(task, REDUCT);
  if (!option || (settingsUnder(work, task).options[option.name] ?? "") !== "") return work;
  const { options } = settingsUnder(work, from);
  const special = from.options.some(
    (own) => !counterpart(task, own) && options[own.name] && options[own.name] !== own.default,
  );
  return option.required || special ? withOwn(work, task, option.name, names) : work;
}
