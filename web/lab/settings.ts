/** The task, options, view and step of the work on screen, and every way of changing them. */

import { batch, computed } from "@preact/signals";
import { isArrangement } from "../pieces/scene";
import { findTask, type OptionInfo } from "./catalogue";
import { chore } from "./chore";
import { openSource, source } from "./reading";
import { asTaken, change, task, work } from "./session";
import { namesWithRole } from "../table/document";
import {
  settingsUnder,
  turnedTo,
  withOption,
  withReductShown,
  withSettings,
  withView,
} from "./work/chosen";
import { NO_SETTINGS, type Settings, type Work } from "../workfile/format";
import { listedColumns } from "./work/renaming";

export const settings = computed(() => settingsUnder(work.value, task.value));

/** The reduct that the report shows as chosen, or else its first. */
export function shownReduct(): string[] | null {
  const reducts = "[data-testid=result][data-state=done] [data-testid=reduct]";
  const chosen =
    document.querySelector<HTMLElement>(`${reducts}[aria-pressed=true]`) ??
    document.querySelector<HTMLElement>(reducts);
  return JSON.parse(chosen?.dataset.attributes ?? "null") as string[] | null;
}

/** A table made from this one keeps the task's options, except those that may name its columns. */
export function settingsForDerivedTable(): Work["settings"] {
  const { name, options } = task.peek();
  const kept = Object.entries(settings.peek().options).filter(([key]) =>
    options.some((option) => option.name === key && !["text", "columns"].includes(option.kind)),
  );
  return { [name]: { ...NO_SETTINGS, options: Object.fromEntries(kept) } };
}

function update(changed: (now: Work) => Work, weight: Parameters<typeof change>[1]): void {
  const now = work.peek();
  if (now) change(changed(now), weight);
}

export function chooseTask(name: string): void {
  const [from, to, reduct] = [task.peek(), findTask(name)!, shownReduct()];
  const unread = chore.peek()?.opens && chore.peek()?.error && source.peek();
  batch(() => {
    update((now) => turnedTo(now, to), "choice");
    // The new task may take one of the reduct's columns for the decision.
    const conditions = listedColumns(namesWithRole(asTaken.peek(), "condition"));
    if (reduct?.every((each) => conditions.includes(each))) {
      update((now) => withReductShown(now, from, to, reduct), "choice");
    }
    // The task is meant for the file that is being asked about, and not only for the table behind.
    if (unread) void openSource({ ...unread, work: turnedTo(unread.work, to) });
  });
}

export function setOption(option: OptionInfo, value: unknown): void {
  update((now) => withOption(now, task.peek(), option, value), "choice");
}

export function setView(view: Settings["view"]): void {
  // Looking at another reduct or page does not make an example one of my tables.
  const made = Object.keys(view).some((key) => isArrangement(key) || key === task.peek().resumes);
  update((now) => withView(now, task.peek(), view), made ? "effort" : "choice");
}

export function setStep(step: number[]): void {
  update((now) => withSettings(now, task.peek(), { step }), "step");
}
