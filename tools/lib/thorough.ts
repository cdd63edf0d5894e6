/** `npm test` stays short by sampling its sweeps over pages and cases, unless this is set. */
export const THOROUGH = Boolean(process.env.REDUCTLAB_THOROUGH);

/** One item in so many, starting with the first; in a thorough run, all. */
export function sampled<Item>(items: Item[], oneIn: number): Item[] {
  return items.filter((_, index) => THOROUGH || index % oneIn === 0);
}
