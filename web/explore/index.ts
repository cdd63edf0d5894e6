import type { BlockKinds } from "../blocks/types";
import { Answering } from "./Answering";

export const exploreBlocks: BlockKinds = { Answering };
