export type Path = number[];

/** The number that readers see: [1, 0] is step 2.1. */
export function stepLabel(path: readonly number[]): string {
  return path.map((index) => index + 1).join(".");
}

/** The path of a step's number. Anything else means the start. */
export function parseStep(label: string | null | undefined): Path {
  if (!label || !/^[1-9]\d{0,8}(\.[1-9]\d{0,8}){0,19}$/.test(label)) return [];
  return label.split(".").map((number) => Number(number) - 1);
}
