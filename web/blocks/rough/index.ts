import type { BlockKinds } from "../types";
import { BlockPicture } from "./BlockPicture";
import { Matrix } from "./Matrix";
import { NumberLine } from "./NumberLine";

export const roughBlocks: BlockKinds = { BlockPicture, Matrix, NumberLine };
