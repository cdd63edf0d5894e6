/** Work that the user waits for, such as reading a file. A new chore cancels the last. */

import { batch, signal } from "@preact/signals";
import { PythonError } from "../runtime/python";
import { Refusal } from "../workfile/format";

export interface Chore {
  error?: Error;
  /** Whether it leads to another table, so that the present answer is set aside meanwhile. */
  opens: boolean;
}

export const chore = signal<Chore | null>(null);
let running = new AbortController();

export function endChore(): void {
  running.abort();
  chore.value = null;
}

/** `finish` runs only if the chore has not been cancelled meanwhile. */
export async function doChore<Result>(
  opens: boolean,
  prepare: (signal: AbortSignal) => Promise<Result>,
  finish: (result: Result) => void,
): Promise<void> {
  endChore();
  const { signal } = (running = new AbortController());
  chore.value = { opens };
  try {
    const result = await prepare(signal);
    if (signal.aborted) return;
    batch(() => {
      chore.value = null;
      finish(result);
    });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal || error instanceof PythonError)) reportError(error);
    chore.value = { opens, error: error as Error };
  }
}
