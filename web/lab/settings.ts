/** The task, options, view and step of the work on screen, and every way of changing them. */

import { computed } from "@preact/signals";
import { isArrangement } from "../blocks/scene";
import { change, task, work } from "./session";
import { settingsUnder } from "./work/chosen";
import type { Settings, Work } from "./work/format";

export const settings = computed(() => settingsUnder(work.value, task.value));

function settingsWith(patch: Partial<Settings>): Pick<Work, "settings"> {
  const merged = { ...settings.peek(), ...patch };
  return { settings: { ...work.peek()?.settings, [task.peek().name]: merged } };
}

export function chooseTask(name: string): void {
  change({ task: name }, "choice");
}

/** What was chosen in the old answer, such as β by its handle, must not overrule the new option. */
export function setOption(name: string, value: unknown): void {
  const { options, view } = settings.peek();
  const arranged = Object.fromEntries(Object.entries(view).filter(([key]) => isArrangement(key)));
  change(settingsWith({ options: { ...options, [name]: value }, view: arranged }), "choice");
}

export function setView(view: Settings["view"]): void {
  // Looking at another reduct or page does not make an example one of my tables.
  const made = Object.keys(view).some((key) => isArrangement(key) || key === "answers");
  change(settingsWith({ view }), made ? "effort" : "choice");
}

export function setStep(step: number[]): void {
  change(settingsWith({ step }), "step");
}
