import type { BlockKinds } from "../types";
import { BlockPicture } from "./BlockPicture";
import { Matrix } from "./Matrix";
import { NumberLine } from "./NumberLine";
import { Rules } from "./Rules";

export const roughBlocks: BlockKinds = {
  BlockPicture,
  Matrix,
  NumberLine,
  Rules,
};
