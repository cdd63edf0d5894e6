import type { Page } from "@playwright/test";

export type Row = [what: string, measured: string];

export const REDUCT = "[data-testid=reduct]";
export const DONE = `[data-testid=result][data-state=done] ${REDUCT}`;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Opens a decision context in the workbench, and waits for its reducts. */
export async function reduce(page: Page, site: string, csv: string): Promise<void> {
  const decision = csv.match(/\bd\d+/g)!.join(",");
  await page.goto(
    `${site}lab.html#task=fca-reducts&decision=${decision}&csv=${encodeURIComponent(csv)}`,
  );
  await page.waitForFunction((shown) => document.querySelector(shown), REDUCT, {
    timeout: 120_000,
  });
}
