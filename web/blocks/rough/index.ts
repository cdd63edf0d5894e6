import type { BlockKinds } from "../types";

export const roughBlocks: BlockKinds = {};
