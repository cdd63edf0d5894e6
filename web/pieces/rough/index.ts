import type { PieceKinds } from "../types";
import { BlockPicture } from "./BlockPicture";
import { Matrix } from "./Matrix";
import { NumberLine } from "./NumberLine";
import { Rules } from "./Rules";

export const roughPieces: PieceKinds = {
  DrawnPartition: BlockPicture,
  MatrixPage: Matrix,
  NumberLanes: NumberLine,
  RuleCards: Rules,
};
