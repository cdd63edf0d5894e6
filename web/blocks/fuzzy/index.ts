import type { BlockKinds } from "../types";

export const fuzzyBlocks: BlockKinds = {};
