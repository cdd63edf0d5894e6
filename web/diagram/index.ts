import type { BlockKinds } from "../blocks/types";

export const diagramBlocks: BlockKinds = {};
