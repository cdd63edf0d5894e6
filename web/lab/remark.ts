import { signal } from "@preact/signals";

export interface Remark {
  text: string;
  /** The other thing that the user may have meant. It lapses with the next edit. */
  offer?: { label: string; apply: () => void };
}

/** What there is to say about an edit. It stands under the grid, so that no cell moves. */
export const remark = signal<Remark | null>(null);
